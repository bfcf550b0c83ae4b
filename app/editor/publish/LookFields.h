// The rows of a form that choose a Look. The style and the ends are in sight, and the rest a click away.
#pragma once

#include "editor/widgets/Fields.h"
#include "editor/widgets/Form.h"
#include "project/Look.h"

namespace mazewright {

class LookFields
{
public:
    std::function<void(const Look&, Gesture)> edited = [](const Look&, Gesture) {};

    explicit LookFields(Form& form);
    ~LookFields() = default;
    Q_DISABLE_COPY_MOVE(LookFields)

    /// Adding comes in two steps, so that other rows can stand between them.
    void addStyles();
    void addRest();
    /// Folds a row of the caller's own away with the rest.
    void addDetail(QWidget* field) { m_details.push_back(field); }

    void show(const Look& look);
    void setShown(bool isShown);

private:
    void change(const std::function<void(Look&)>& edit);
    QPushButton* pictureButton(const char* name, const Phrase& text, SharedText Look::* picture);
    QWidget* colourButton(const char* name, const Phrase& text, std::optional<int> Look::* own, int StyleInfo::* usual);
    void refresh();

    Form& m_form;
    Fields<Look> m_fields;
    QLabel* m_styleName = nullptr;
    std::vector<QAbstractButton*> m_styleButtons;
    std::array<QPushButton*, 2> m_pictureButtons{};
    QWidget* m_pictures = nullptr;
    QWidget* m_colours = nullptr;
    QWidget* m_gridLines = nullptr;
    QAbstractButton* m_more = nullptr;
    std::vector<QWidget*> m_rows; ///< Those that are always in sight.
    std::vector<QWidget*> m_details;
    bool m_isShown = true;
};

} // namespace mazewright
