// Sets up a puzzle book, with a preview of its first mazes and answers.
#pragma once

#include "editor/control/Filing.h"
#include "editor/dialogs/FormDialog.h"
#include "editor/support/Fields.h"
#include "formats/Book.h"
#include "generate/Generators.h"

namespace mazewright {

class Preview;

void addBookAction(Workspace& workspace, const Filing& filing);

class BookDialog : public FormDialog
{
    Q_OBJECT

public:
    BookDialog(const BookOrder& order, QWidget* parent);

    const BookOrder& order() const { return m_fields.value(); }

private:
    QWidget* sizeField(const char* name, Size BookOrder::* size);
    void chooseFiles();
    void refresh();

    Fields<BookOrder> m_fields;
    std::vector<QWidget*> m_generatorFields;
    QPushButton* m_files;
    Preview* m_preview;
};

} // namespace mazewright
