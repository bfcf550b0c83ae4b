// A few lines of plain text to type into.
#pragma once

#include <QPlainTextEdit>

namespace mazewright {

class TextBox : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit TextBox(int lines)
    {
        setTabChangesFocus(true);
        QTextOption option = document()->defaultTextOption();
        option.setAlignment(Qt::AlignAbsolute | (isRightToLeft() ? Qt::AlignRight : Qt::AlignLeft));
        document()->setDefaultTextOption(option);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        setFixedHeight(lines * fontMetrics().lineSpacing() + 18);
        connect(this, &QPlainTextEdit::textChanged, this, [this] { emit edited(toPlainText()); });
    }

signals:
    void edited(const QString& text);
};

} // namespace mazewright
