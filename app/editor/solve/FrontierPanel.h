// Lists the frontier of the search on a canvas, in the order in which it will be taken.
#pragma once

#include "document/Job.h"
#include "editor/canvas/Canvas.h"

#include <QPointer>

class QLabel;

namespace mazewright {

class FrontierModel;

class FrontierPanel : public QWidget
{
    Q_OBJECT

public:
    FrontierPanel();

    void watch(Canvas& canvas);

signals:
    void cellChosen(mazewright::Cell cell);

protected:
    void showEvent(QShowEvent*) override { refresh(); }
    void leaveEvent(QEvent*) override;

private:
    void refresh();
    void summarise(const Phrase& summary);

    QPointer<Canvas> m_canvas;
    FrontierModel* m_model;
    QLabel* m_label;
    Phrase m_summary;
    Job m_job;
    const Run* m_listedRun = nullptr;
    bool m_isBehind = false;
};

} // namespace mazewright
