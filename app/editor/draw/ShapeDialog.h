// Chooses an outline for the maze, with a preview of what would grow in it.
#pragma once

#include "document/Job.h"
#include "editor/widgets/Fields.h"
#include "editor/widgets/FormDialog.h"
#include "shapes/Shapes.h"

namespace mazewright {

class Preview;

struct ShapeOptions
{
    std::string source = "text"; ///< That, "picture", or the id of a built-in shape.
    QString text = {};
    QImage picture = {};
    bool invert = false;
    int width = 60; ///< In cells; the height follows from the shape.
    int levels = 1;

    Result<ShapedMaze> make(Progress& progress) const;
};

class ShapeDialog : public FormDialog
{
    Q_OBJECT

public:
    ShapeDialog(Size current, QWidget* parent);

    const ShapeOptions& options() const { return m_fields.value(); }

private:
    void choosePicture();
    void refresh();

    std::vector<ShapeInfo> m_sources;
    Fields<ShapeOptions> m_fields;
    Preview* m_preview;
    QLabel* m_summary;
    QWidget* m_text;
    std::array<QWidget*, 2> m_pictureFields{};
    Job m_job;
};

} // namespace mazewright
