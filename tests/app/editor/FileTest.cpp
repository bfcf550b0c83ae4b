#include "support/Bytes.h"
#include "support/Editor.h"
#include "support/Samples.h"
#include "support/Sandbox.h"
#include "support/Suite.h"

#include <QImageReader>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>

using namespace mazewright;
using namespace mazewright::testing;
using namespace Qt::StringLiterals;

class FileTest : public QObject
{
    Q_OBJECT

private slots:
    void savesAndReopensMazeAndSettings()
    {
        Editor editor;
        editor.key("F6");
        editor.type(editor.find<QSpinBox>("sideCost"), "33");
        const Project project = editor.document().project();
        editor.expectFileDialog(u"first"_s);
        editor.key("Ctrl+S");
        QVERIFY(!editor.window().isWindowModified());
        QVERIFY(editor.window().windowTitle().startsWith(u"first.maze"));

        editor.load(sketch("SG"));
        auto& recent = editor.find<QMenu>("recentFiles");
        emit qobject_cast<QMenu*>(recent.parent())->aboutToShow();
        recent.actions().first()->trigger();
        QVERIFY(editor.document().project() == project);
    }

    void saveNeverWritesOverAnImport()
    {
        const QByteArray text = *written({sketch("S.G")}, "line-art");
        const QString path = writeText(u"contest.maze"_s, text);
        Editor editor;
        editor.expectFileDialog(path);
        editor.key("Ctrl+O");
        editor.click({1, 0.5});

        editor.expectFileDialog(path);
        editor.expectMessage(QMessageBox::Yes);
        editor.expectMessage();
        editor.key("Ctrl+S");
        QVERIFY(editor.allDialogsCame() && editor.lastMessage().contains(u"imported"));
        QCOMPARE(contentOf(path), text);
        QVERIFY(editor.document().isModified());
    }

    void whatMayBeCellsIsAskedAbout()
    {
        Editor editor;
        const QString path = writeText(u"frame.csv"_s, "0,1,2,3\n0,0,1,0\n1,0,1,0\n");
        for (const int rows : {2, 3}) {
            editor.expectDialog([&](QDialog& dialog) {
                QVERIFY(editor.find<QLabel>("notes", &dialog).text().contains(u"Is “0,1,2,3” part of the maze?"));
                editor.find<QSpinBox>("rows", &dialog).setValue(rows);
                dialog.accept();
            });
            editor.open(path);
            QCOMPARE(editor.maze().size(), (Size{4, rows}));
        }
    }

    void aFailedSaveSaysWhyAndKeepsTheWindowOpen()
    {
        QVERIFY(QDir().mkdir(u"gone"_s));
        Editor editor;
        editor.open(writeText(u"gone/a.maze"_s, *written({sketch("S.G")}, "maze")));
        editor.click({1, 0.5});
        QVERIFY(QDir(u"gone"_s).removeRecursively());
        editor.expectMessage(QMessageBox::Save);
        editor.expectMessage();
        QVERIFY(!editor.window().close());
        QVERIFY(editor.lastMessage().contains(u"cannot be written"));
        QVERIFY(editor.document().isModified());
    }

    void aDamagedFileLeavesTheDocumentAlone()
    {
        Editor editor;
        editor.key("F6");
        const Project project = editor.document().project();
        editor.expectMessage();
        editor.open(writeText(u"cut.maze"_s, written(project, "maze")->chopped(9)));
        QVERIFY(editor.lastMessage().contains(u"cut.maze: The file is damaged"));
        QVERIFY(editor.document().project() == project && editor.document().history().canUndo());
    }

    void aDroppedFileOpensBesideUnsavedWork()
    {
        Editor editor;
        editor.key("F7");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(writeText(u"dropped.txt"_s, *written({sketch("S.G")}, "line-art")))});
        using Position = std::conditional_t<QT_VERSION >= QT_VERSION_CHECK(6, 12, 0), QPointF, QPoint>;
        QDragEnterEvent enter(Position(300, 300), Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&editor.window(), &enter);
        QApplication::sendEvent(&editor.window(), &drop);
        editor.settle();
        QVERIFY(editor.maze() == sketch("S.G"));
        editor.key("Ctrl+W");
        QCOMPARE(wallCount(editor.maze()), 1);
    }

    void aPastedPictureIsReviewedAndCanBeCorrected()
    {
        const Maze maze = grownMaze({12, 9});
        Editor editor;
        editor.load(maze);
        editor.key("Ctrl+Shift+C");
        editor.load(sketch("SG"));
        editor.expectDialog([&](QDialog& dialog) {
            QVERIFY(editor.find<QLabel>("notes", &dialog).text().contains(u"12 × 9"));
            editor.type(editor.find<QSpinBox>("columns", &dialog), "6");
            QVERIFY(editor.find<QLabel>("notes", &dialog).text().contains(u"6 × 9"));
            editor.type(editor.find<QSpinBox>("columns", &dialog), "12");
            editor.find<QPushButton>("accept", &dialog).click();
        });
        editor.key("Ctrl+V");
        QVERIFY(editor.maze().flagPlane() == maze.flagPlane() && editor.document().isModified());
    }

    void anExportSaysBeforehandWhatItLosesAndWhatIsTooLarge()
    {
        Editor editor;
        editor.load(grownMaze({300, 300}));
        editor.expectDialog([&](QDialog& dialog) {
            editor.type(editor.find<QSpinBox>("cellSize", &dialog), "999");
            QVERIFY(!editor.find<QPushButton>("accept", &dialog).isEnabled());
            QVERIFY(editor.find<QLabel>("problem", &dialog).text().contains(u"works is 40"));
            editor.choose(editor.find<QComboBox>("format", &dialog), "Moving AI map");
            QVERIFY(editor.find<QLabel>("summary", &dialog).text().contains(u"start and goals"));
            dialog.reject();
        });
        editor.trigger("file.export");
        QVERIFY(editor.allDialogsCame());
    }

    void exportsGrowthAsAGif()
    {
        Editor editor;
        editor.key("F6");
        editor.expectDialog([&](QDialog& dialog) {
            editor.choose(editor.find<QComboBox>("format", &dialog), "GIF animation");
            editor.choose(editor.find<QComboBox>("shown", &dialog), "How it grew");
            editor.find<QPushButton>("accept", &dialog).click();
        });
        editor.expectFileDialog(u"growth"_s);
        editor.trigger("file.export");
        QVERIFY(QImageReader(u"growth.gif"_s).imageCount() > 90);
    }

    void theLookOfAWorksheetGoesIntoTheDocument()
    {
        Editor editor;
        editor.load(grownMaze({7, 8}));
        editor.expectDialog([&](QDialog& dialog) {
            editor.choose(editor.find<QComboBox>("format", &dialog), "PDF document");
            editor.choose(editor.find<QComboBox>("papers", &dialog), "Another size");
            editor.type(editor.find<QDoubleSpinBox>("paperWidth", &dialog), "127");
            editor.type(editor.find<QLineEdit>("title", &dialog), "Find the way");
            QTest::mouseClick(&editor.find<QAbstractButton>("passages", &dialog), Qt::LeftButton);
            editor.find<QPushButton>("accept", &dialog).click();
        });
        editor.expectFileDialog(u"sheet"_s);
        editor.trigger("file.export");
        QVERIFY(contentOf(u"sheet.pdf"_s).contains("/MediaBox [0 0 360"));
        QCOMPARE(editor.document().settings().look.style, "passages");
        QCOMPARE(editor.document().settings().heading.title, "Find the way");
    }

    void exportsAPictureWithOrWithoutTheSolution()
    {
        Editor editor;
        editor.load(grownMaze({10, 10}));
        for (const char* shown : {"The maze alone", "The solution"}) {
            editor.expectDialog([&](QDialog& dialog) {
                editor.choose(editor.find<QComboBox>("shown", &dialog), shown);
                QCOMPARE(editor.find<QLabel>("summary", &dialog).text(), u"240 × 240 pixels");
                editor.find<QPushButton>("accept", &dialog).click();
            });
            editor.expectFileDialog(QString::fromUtf8(shown));
            editor.key("Ctrl+Shift+E");
        }
        const QImage plain(u"The maze alone.png"_s);
        const QImage solved(u"The solution.png"_s);
        QCOMPARE(plain.size(), QSize(240, 240));
        QVERIFY(solved.size() == plain.size() && solved != plain);
    }

    void theTypedEndingDecidesAndTheSolutionIsNotCarriedOver()
    {
        Editor editor;
        editor.load(grownMaze({10, 10}));
        editor.expectDialog([&](QDialog& dialog) {
            editor.choose(editor.find<QComboBox>("shown", &dialog), "The solution");
            editor.find<QPushButton>("accept", &dialog).click();
        });
        editor.expectFileDialog(u"x.pdf"_s);
        editor.trigger("file.export");
        QVERIFY(contentOf(u"x.pdf"_s).startsWith("%PDF") && !QFile::exists(u"x.pdf.png"_s));

        editor.expectDialog([&](QDialog& dialog) {
            QCOMPARE(editor.find<QComboBox>("shown", &dialog).currentText(), u"The maze alone");
            dialog.reject();
        });
        editor.trigger("file.export");

        editor.expectFileDialog(u"y.png"_s);
        editor.expectMessage();
        editor.expectFileDialog(u"y"_s);
        editor.key("Ctrl+S");
        QVERIFY(editor.allDialogsCame() && QFile::exists(u"y.maze"_s) && !QFile::exists(u"y.png.maze"_s));
    }

    void choosingASolverModifiesOnlyAFileThatWouldKeepIt()
    {
        Editor editor;
        for (const char* format : {"line-art", "maze"}) {
            editor.open(writeText(toQString(format), *written({sketch("S.G")}, format)));
            editor.choose(editor.find<QComboBox>("solver"), "Dijkstra");
            QCOMPARE(editor.window().isWindowModified(), format == "maze"_ba);
        }
    }

    void anObjectHasMeasuresOfItsOwn()
    {
        Editor editor;
        editor.expectDialog([&](QDialog& dialog) {
            editor.choose(editor.find<QComboBox>("format", &dialog), "STL for a 3D printer (.stl)");
            editor.type(editor.find<QDoubleSpinBox>("cellMm", &dialog), "5");
            QApplication::processEvents();
            QCOMPARE(editor.find<QLabel>("summary", &dialog).text(),
                     u"The base plate measures 104 × 84 mm. The narrowest gap is 3.4 mm.");
            QVERIFY(!editor.find<QSpinBox>("cellSize", &dialog).isVisible());
            QVERIFY(editor.find<QDoubleSpinBox>("cellMm", &dialog).geometry().bottom() <
                    editor.find<QDoubleSpinBox>("wallMm", &dialog).y());
            dialog.reject();
        });
        editor.key("Ctrl+Shift+E");
        QVERIFY(editor.allDialogsCame());
    }
};

MAZEWRIGHT_SUITE(FileTest)
#include "FileTest.moc"
