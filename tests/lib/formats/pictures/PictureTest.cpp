#include "formats/pictures/Gif.h"
#include "formats/pictures/Images.h"
#include "formats/pictures/SvgDevice.h"
#include "maze/editing/Blocks.h"
#include "support/Bytes.h"
#include "support/Samples.h"
#include "support/Suite.h"

#include <QBuffer>
#include <QImageReader>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QSvgRenderer>
#include <QXmlStreamReader>

using namespace mazewright;
using namespace mazewright::testing;
using namespace Qt::StringLiterals;

namespace {

/// With other thickness, colours, margin and solution each time, as pictures come from many programs.
QImage anyPictureOf(const Maze& maze, Random& random, int leastCell)
{
    static constexpr auto looks = std::to_array<std::array<QRgb, 3>>({{0xffffffff, 0xff000000, 0xffff0000},
                                                                      {0xff000000, 0xffffffff, 0xffff0000},
                                                                      {0xff101820, 0xffff3030, 0xff3060ff},
                                                                      {0xfff4ecd8, 0xff8a8a8a, 0xffff0000}});
    const auto [floor, wall, path] = looks[random.below(looks.size())];
    Progress progress;
    PictureOptions options{.cellSize = leastCell + random.below(14),
                           .style = {Colours::custom(floor, wall, path, false), 0.12 + random.below(3) * 0.08}};
    options.style.markers = false;
    if (random.chance(40))
        options.frame = *solutionFrame(maze, {}, progress);
    const QImage image = *renderPicture(maze, options, progress);
    return image.scaled(image.size() * (random.chance(30) ? 1 : 0.9 + random.below(90) / 100.0), Qt::IgnoreAspectRatio,
                        Qt::SmoothTransformation);
}

Result<Import> imported(const QImage& image, const char* type = "png", const ImportOptions& options = {})
{
    Progress progress;
    return importBytes(*encodeImage(image.convertToFormat(QImage::Format_RGB32), type), progress, options);
}

QImage pixelPictureOf(const Maze& blocks)
{
    QImage image(blocks.size().width, blocks.size().height, QImage::Format_RGB32);
    forEachCell(blocks.size(), [&](Cell cell) {
        image.setPixel(cell.x, cell.y,
                       !blocks.isFloor(cell)    ? 0xff000000
                       : cell == blocks.start() ? 0xff00ff00
                       : blocks.isGoal(cell)    ? 0xffff0000
                                                : 0xffffffff);
    });
    return image;
}

struct SvgSurvey
{
    int uses = 0;
    int marks = 0; ///< Corners that carry a marker.
    qsizetype longestAttribute = 0;
    QString text;
};

/// Empty if the document is not well-formed.
SvgSurvey surveyOf(const QByteArray& svg)
{
    SvgSurvey survey;
    QXmlStreamReader reader(svg);
    while (!reader.atEnd()) {
        if (reader.readNext() != QXmlStreamReader::StartElement)
            continue;
        const QXmlStreamAttributes attributes = reader.attributes();
        for (const QXmlStreamAttribute& attribute : attributes)
            survey.longestAttribute = std::max(survey.longestAttribute, attribute.value().size());
        survey.uses += reader.name() == u"use";
        if (attributes.hasAttribute(u"marker-mid"_s))
            survey.marks +=
                int(std::ranges::count_if(attributes.value(u"d"_s), [](QChar at) { return at.isLower(); })) - 1;
        if (reader.name() == u"text")
            survey.text += reader.readElementText();
    }
    return reader.hasError() ? SvgSurvey() : survey;
}

/// Smooths every edge whether asked to or not, as readers of PDF do.
class SmoothingDevice : public QPaintDevice, private QPaintEngine
{
public:
    explicit SmoothingDevice(QSize size) : QPaintEngine(AllFeatures), image(size, QImage::Format_RGB32) {}
    QPaintEngine* paintEngine() const override { return const_cast<SmoothingDevice*>(this); }

    QImage image;

private:
    int metric(PaintDeviceMetric metric) const override
    {
        return metric == PdmDevicePixelRatioScaled ? int(devicePixelRatioFScale())
               : metric == PdmDevicePixelRatio     ? 1
                                                   : 96;
    }
    Type type() const override { return Pdf; }
    bool begin(QPaintDevice*) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState&) override {}
    void drawPixmap(const QRectF&, const QPixmap&, const QRectF&) override {}
    void drawPath(const QPainterPath& path) override
    {
        QPainter smooth(&image);
        smooth.setRenderHint(QPainter::Antialiasing);
        smooth.fillPath(state->transform().map(path), state->brush());
    }
};

int pagesOf(const QByteArray& pdf)
{
    return int(pdf.count("/Type /Page\n"));
}

} // namespace

class PictureTest : public QObject
{
    Q_OBJECT

private slots:
    void lineDrawingsComeBack()
    {
        Random random(1);
        for (int round = 0; round < 120; ++round) {
            const Maze maze =
                grownMaze({5 + random.below(26), 5 + random.below(26)}, round, round % 2 ? "backtracker" : "division");
            const QImage picture = anyPictureOf(maze, random, 10);
            const Result<Import> opened = imported(picture, round % 3 ? "jpeg" : "png");
            VERIFY_OK(opened);
            const Maze& read = opened->project.maze;
            QVERIFY2(read.flagPlane() == maze.flagPlane() && read.start() == maze.start() &&
                         read.goals() == maze.goals(),
                     qPrintable(u"%1: "_s.arg(round) + translated(opened->notes.front())));
        }
    }

    void captionsAroundAMazeMakeNoDifference()
    {
        Random random(8);
        Progress progress;
        for (int round = 0; round < 60; ++round) {
            const Maze walls = grownMaze({10 + random.below(15), 10 + random.below(15)}, round);
            const QImage blocks = pixelPictureOf(*wallsToBlocks(walls, progress));
            const QImage plain = round % 2
                                     ? blocks.scaled(blocks.size() * 9)
                                     : *renderPicture(walls, {.cellSize = 22, .style = {Colours::print()}}, progress);
            QImage sheet(plain.size() + QSize(200, 160), QImage::Format_RGB32);
            sheet.fill(Qt::white);
            QPainter painter(&sheet);
            painter.drawImage(100, 80, plain);
            painter.drawText(sheet.rect(), Qt::AlignHCenter | Qt::AlignTop, u"Help the mouse to the cheese"_s);
            painter.drawText(sheet.rect(), Qt::AlignLeft | Qt::AlignBottom, u"Name: __________"_s);
            painter.drawText(20, 75 + random.below(100), u"Start"_s);
            painter.fillRect(sheet.width() - 20, 5, 12, 12, Qt::red);
            painter.end();
            QVERIFY2(imported(sheet)->project.maze == imported(plain)->project.maze,
                     qPrintable(QString::number(round)));
        }
    }

    void aCorridorFromDoorToDoorIsNoGapBeforeACaption()
    {
        Maze maze = grownMaze({8, 12});
        for (int x = 0; x <= 8; ++x)
            maze.setWall({{x, 10}, West}, false);
        Progress progress;
        const QImage picture = *renderPicture(maze, {.style = {Colours::print()}}, progress);
        QVERIFY(imported(picture)->project.maze.flagPlane() == maze.flagPlane());
    }

    void blocksComeBackAtAnyScaleAndAreNeverHalved()
    {
        Random random(2);
        Progress progress;
        for (int round = 0; round < 80; ++round) {
            const Maze blocks =
                *wallsToBlocks(grownMaze({4 + random.below(20), 4 + random.below(20)}, round), progress);
            const double scale = round % 4 ? 4 + random.below(120) / 10.0 : 1 + round / 4 % 3;
            const QImage scaled = pixelPictureOf(blocks).scaled(pixelPictureOf(blocks).size() * scale);
            const int margin = round % 5 ? 0 : 9;
            QImage picture(scaled.size() + QSize(2, 2) * margin, QImage::Format_RGB32);
            picture.fill(Qt::white);
            QPainter(&picture).drawImage(margin, margin, scaled);
            const Result<Import> opened = imported(picture, scale > 7 ? "jpeg" : "bmp");
            QVERIFY2(opened->project.maze == blocks,
                     qPrintable(u"%1: "_s.arg(round) + translated(opened->notes.front())));
        }
    }

    void ourOwnMarkersAreFound()
    {
        Maze maze = grownMaze({9, 7});
        maze.setFixtures({Cell{3, 3}, {{5, 2}, {6, 2}}});
        QVERIFY(readBack(*written({maze}, "png"))->project.maze == asDrawn(maze));
    }

    void aRoundMazeOpensPixelByPixelAndSaysSo()
    {
        QImage picture(200, 200, QImage::Format_RGB32);
        picture.fill(Qt::white);
        QPainter painter(&picture);
        painter.setPen(QPen(Qt::black, 3));
        for (int radius = 15; radius < 100; radius += 16)
            painter.drawArc(100 - radius, 100 - radius, 2 * radius, 2 * radius, radius * 200, 340 * 16);
        painter.end();
        QVERIFY(translated(imported(picture)->notes.front()).startsWith(u"No square grid"));
        QCOMPARE(imported(picture, "png", {.drawing = Drawing::Lines, .columns = 7, .rows = 9})->project.maze.size(),
                 (Size{7, 9}));
    }

    void aDamagedPictureIsRefused()
    {
        const Project project{grownMaze({20, 20})};
        const QByteArray png = *written(project, "png");
        Progress progress;
        const QByteArray gif = *encodeGif(
            0, [&](std::int64_t, Progress&) { return QImage::fromData(png).convertToFormat(QImage::Format_RGB32); },
            progress);
        for (const QByteArray& whole :
             {png, gif, *written(project, "jpeg"), *encodeImage(QImage::fromData(png), "bmp")}) {
            VERIFY_OK(readBack(whole));
            VERIFY_REFUSED(readBack(whole.first(whole.size() / 2)), "damaged");
            // Phones append a video, in which any marker may occur.
            const QByteArray video = "ftypmp42\xff\xd9..\xff\xda" + QByteArray(999, '\0');
            QVERIFY(readBack(whole + video)->project == readBack(whole)->project);
        }
    }

    void anSvgShowsWhatThePngDoesInFewPaths()
    {
        Random random(3);
        const Maze maze = randomMaze(random, 25, ThinWalls | Blocks | Mask | Doors);
        const PictureOptions options{.style = {.wallWidth = 0.2, .markers = false}};
        const QByteArray svg = *written({maze}, "svg", options);
        const QImage png = QImage::fromData(*written({maze}, "png", options)).convertToFormat(QImage::Format_RGB32);
        QImage drawn(png.size(), QImage::Format_RGB32);
        QPainter painter(&drawn);
        QSvgRenderer(svg).render(&painter);
        painter.end();
        QCOMPARE(drawn, png);
        QVERIFY(svg.count("<path") <= 3);
        QVERIFY(written({Maze({50, 50})}, "svg")->size() < 700);
    }

    void anSvgHasEveryMarkWhereThePngHasIt()
    {
        Random random(4);
        Progress progress;
        for (int round = 0; round < 20; ++round) {
            const Maze maze = randomMaze(random, 8);
            const auto run =
                std::make_shared<Run>(*solve(maze, {round % 2 ? "astar" : "flood-fill"}, Recording::Always, progress));
            const PictureOptions options{.cellSize = 50,
                                         .frame = RunFrame::atStep(run, run->steps() / (1 + round % 3))};
            const QImage png = QImage::fromData(*written({maze}, "png", options));
            QImage drawn(png.size(), QImage::Format_RGB32);
            QPainter painter(&drawn);
            QSvgRenderer(*written({maze}, "svg", options)).render(&painter);
            painter.end();
            // Squinting, as glyphs are hinted in one and not in the other.
            const auto blurred = [](const QImage& image) {
                return image.scaled(image.size() / 10, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            };
            const QImage first = blurred(png);
            const QImage second = blurred(drawn);
            int worst = 0;
            forEachCell(Size{first.width(), first.height()}, [&](Cell at) {
                worst = std::max(worst, std::abs(qGray(first.pixel(at.x, at.y)) - qGray(second.pixel(at.x, at.y))));
            });
            QVERIFY2(worst < 45, qPrintable(u"%1: %2"_s.arg(round).arg(worst)));
        }
    }

    void anSvgHoldsEachDigitOnceAndShowsThemAll()
    {
        constexpr int side = 450;
        Maze maze({side, side});
        forEachCell(maze.size(), [&](Cell cell) { maze.setWeight(cell, 100 + (cell.x + cell.y) % 100); });
        const QByteArray svg = *written({maze}, "svg", {.cellSize = 20});
        QVERIFY(svg.size() < 60 * side * side);
        QCOMPARE(svg.count("<defs>"), 10);
        const SvgSurvey survey = surveyOf(svg);
        QCOMPARE(survey.uses + survey.marks, 3 * side * side);
        QVERIFY(survey.uses <= 100'000);
    }

    void anSvgHoldsEachPieceAndGoalOnce()
    {
        Maze maze({40, 40});
        Fixtures fixtures;
        forEachCell(maze.size(), [&](Cell cell) {
            if (cell.x % 4 == 3)
                fixtures.goals.push_back(cell);
            else
                fixtures.pieces.push_back({.cell = cell, .kind = PieceKind(cell.x % 4)});
        });
        maze.setFixtures(fixtures);
        const QByteArray svg = *written({maze}, "svg");
        QCOMPARE(svg.count("<defs>"), 4);
        QCOMPARE(surveyOf(svg).uses, 1600);
    }

    void longPathsOfAnSvgAreSplit()
    {
        Progress progress;
        const Maze maze = grownMaze({500, 500}, 1, "backtracker");
        const PictureOptions options{
            .cellSize = 10, .style = {.wallWidth = 0.2}, .frame = *solutionFrame(maze, {}, progress)};
        const SvgSurvey survey = surveyOf(*written({maze}, "svg", options));
        QVERIFY(survey.longestAttribute > 40'000 && survey.longestAttribute < 60'000);

        // One line of 30,000 corners, which is to be whole after the cuts.
        QPainterPath zigzag;
        for (int corner = 0; corner < 30'000; ++corner)
            zigzag.lineTo(QPoint((corner + 1) / 2 % 2 ? 15 : 5, corner / 2));
        SvgDevice device({20, 15'000});
        QPainter(&device).strokePath(zigzag, QPen(Qt::black, 2));
        const QByteArray svg = device.takeDocument();
        QVERIFY(svg.count("<path") > 1);
        QCOMPARE(svg.count("h10") + svg.count("h-10"), 15'000);
    }

    void smoothedShapesHaveNoSeams()
    {
        // Dark all over, in enough patches to take more than one round of paths.
        Maze maze({80, 80});
        forEachCell(maze.size(), [&](Cell cell) { maze.setWeight(cell, 100 + (cell.x + cell.y / 3) % 2 * 100); });
        SmoothingDevice device({700, 700});
        QPainter painter(&device);
        Progress progress;
        paintPicture(painter, device.image.rect(), maze, {.cellSize = 10}, progress);
        painter.end();
        const QImage& smooth = device.image;
        int lightest = 0;
        forEachCell(Area{20, 20, 680, 680}, 0,
                    [&](Cell at) { lightest = std::max(lightest, qGray(smooth.pixel(at.x, at.y))); });
        const QImage sharp = *renderPicture(maze, {.cellSize = 10}, progress);
        QVERIFY2(lightest <= qGray(sharp.pixel(15, 15)) + 8, qPrintable(QString::number(lightest)));
    }

    void textInAnSvgStaysText()
    {
        const QString text = u"<b>Rätsel</b> & \"co\""_s;
        SvgDevice device({300, 50});
        QPainter(&device).drawText(0, 20, text);
        QCOMPARE(surveyOf(device.takeDocument()).text, text);
        SvgDevice hebrew({300, 50});
        QPainter(&hebrew).drawText(0, 20, u"קומה 1"_s);
        QVERIFY(surveyOf(hebrew.takeDocument()).text.contains(u" \u200f"));
    }

    void transparencyAndColoursAreKept()
    {
        const PictureOptions options{.style = {.colours = Colours::custom(0xffffffff, 0xff123456, 0, true)}};
        const QImage image = QImage::fromData(*written({Maze({2, 2})}, "png", options));
        QCOMPARE(qAlpha(image.pixel(30, 30)), 0);
        QCOMPARE(image.pixel(30, 20), 0xff123456);
        QCOMPARE(pagesOf(*written({Maze({2, 2})}, "pdf", options)), 1);
    }

    void aGifPlaysTheSearchToItsEnd()
    {
        Progress progress;
        const Maze maze = grownMaze({6, 5});
        const PictureOptions options{.frame = *solutionFrame(maze, {}, progress, true)};
        QByteArray gif = *written({maze}, "gif", options);
        QBuffer buffer(&gif);
        QImageReader reader(&buffer);
        QImage last;
        int frames = 0;
        for (; reader.canRead(); ++frames)
            last = reader.read();
        QVERIFY(frames > options.frame.run->solution.examined);
        QCOMPARE(last.pixel(30, 40) == Colours::print().path || last.pixel(40, 30) == Colours::print().path, true);
    }
};

MAZEWRIGHT_SUITE(PictureTest)
#include "PictureTest.moc"
