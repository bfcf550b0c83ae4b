// Sets up a puzzle book, with a preview of its first mazes and answers.
#pragma once

#include "editor/widgets/Fields.h"
#include "editor/widgets/FormDialog.h"
#include "generate/Generators.h"
#include "publish/Book.h"

namespace mazewright {

class Preview;

class BookDialog : public FormDialog
{
    Q_OBJECT

public:
    BookDialog(const BookOptions& options, QWidget* parent);

    const BookOptions& options() const { return m_fields.value(); }

private:
    QWidget* sizeField(const char* name, Size BookOptions::* size);
    void chooseFiles();
    void refresh();

    Fields<BookOptions> m_fields;
    std::vector<QWidget*> m_generatorFields;
    QWidget* m_weave = nullptr;
    QPushButton* m_files;
    Preview* m_preview;
};

} // namespace mazewright
