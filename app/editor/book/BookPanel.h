// The side panel of a book: its texts, its pages and its look.
#pragma once

#include "editor/book/BookDocument.h"
#include "editor/publish/LookFields.h"
#include "editor/widgets/PanelTabs.h"
#include "publish/book/BookPlan.h"

namespace mazewright {

class BookPanel : public PanelTabs
{
    Q_OBJECT

public:
    explicit BookPanel(BookDocument& document);

signals:
    /// The user is working on what such a page shows.
    void pageWanted(mazewright::BookPlan::Kind kind);

private:
    Form* createTexts();
    Form* createPages();
    void follow();

    BookDocument& m_document;
    Fields<BookSetup> m_fields;
    Form* m_lookForm;
    LookFields m_look;
    Form* m_pages = nullptr;
    QWidget* m_answersPerPage = nullptr;
};

} // namespace mazewright
