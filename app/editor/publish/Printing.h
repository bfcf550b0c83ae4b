// Asks for a printer, and prints one page on a worker. `title` names the print job.
#pragma once

#include "publish/ComparisonPicture.h"
#include "publish/MazeExport.h"

class QWidget;

namespace mazewright {

void print(MazeExport maze, const QString& title, QWidget* parent);
void print(const ShownComparison& comparison, const QString& title, QWidget* parent);

} // namespace mazewright
