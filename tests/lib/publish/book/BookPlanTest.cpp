#include "publish/book/BookPlan.h"
#include "base/Random.h"
#include "render/Paper.h"
#include "support/Suite.h"

using namespace mazewright;
using namespace mazewright::testing;
using namespace Qt::StringLiterals;

namespace {

using Kind = BookPlan::Kind;

BookSetup anySetup(Random& random)
{
    return {.imprint = random.chance(50) ? u"©"_s : QString(),
            .instructions = random.chance(50) ? u"Go"_s : QString(),
            .language = random.chance(50) ? "he" : "fr",
            .paper = std::string(papers()[random.below(papers().size())].id),
            .hasBleed = random.chance(50),
            .perPage = PerPage(random.below(5)),
            .answersPerPage = PerPage(random.below(5)),
            .hasAnswers = random.chance(70),
            .hasBlankReverses = random.chance(50)};
}

} // namespace

class BookPlanTest : public QObject
{
    Q_OBJECT

private slots:
    void marginsAreMirroredAndWhatPrintOnDemandAsks()
    {
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            const BookSetup setup = anySetup(random);
            const BookPlan plan = *BookPlan::of(setup, 1 + random.below(600));
            const int pages = plan.pageCount();
            const double leastInner = 72 * (pages > 500 ? 0.75 : pages > 300 ? 0.625 : pages > 150 ? 0.5 : 0.375);
            const double bleed = setup.hasBleed ? 9 : 0;
            QCOMPARE(plan.sheetSize(), *paperSizeOf(setup.paper) + QSizeF(bleed, 2 * bleed));
            for (const int page : {0, 1, pages - 1}) {
                const QRectF body = plan.bodyOf(page);
                const bool isBoundAtLeft = (page % 2 == 0) == (setup.language != "he");
                const double left = body.left();
                const double right = plan.sheetSize().width() - body.right();
                QVERIFY((isBoundAtLeft ? left : right) >= leastInner);
                QVERIFY((isBoundAtLeft ? right : left) >= 18 + bleed);
                QVERIFY((isBoundAtLeft ? left - right : right - left) + bleed > 0);
                QVERIFY(body.top() >= 18 + bleed &&
                        plan.footOf(page).bottom() <= plan.sheetSize().height() - 18 - bleed);
            }
        }
    }

    void everyMazeAndAnswerHasOnePlace()
    {
        Random random(2);
        for (int round = 0; round < 200; ++round) {
            const BookSetup setup = anySetup(random);
            const int count = 1 + random.below(40);
            const BookPlan plan = *BookPlan::of(setup, count);
            std::map<Kind, int> next;
            for (int page = 0; page < plan.pageCount(); ++page) {
                const auto [kind, first, shown] = plan.pages()[page];
                QCOMPARE(first, std::exchange(next[kind], first + shown));
                const std::vector<QRectF> places = plan.placesOn(page);
                for (int at = 0; at < shown; ++at) {
                    QCOMPARE(plan.pageOf(first + at, kind), page);
                    QVERIFY(plan.bodyOf(page).adjusted(-0.01, -0.01, 0.01, 0.01).contains(places[at]));
                    QVERIFY(std::none_of(places.begin(), places.begin() + at,
                                         [&](const QRectF& other) { return other.intersects(places[at]); }));
                }
                if (kind == Kind::Mazes && setup.hasBlankReverses && page + 1 < plan.pageCount())
                    QVERIFY(page % 2 == 0 && plan.pages()[page + 1].kind == Kind::Blank);
            }
            QCOMPARE(next[Kind::Mazes], count);
            QCOMPARE(next[Kind::Answers], setup.hasAnswers ? count : 0);
        }
    }

    void theImprintBacksTheTitleAndTheInstructionsFaceIt()
    {
        const BookPlan plan = *BookPlan::of({.imprint = u"©"_s, .instructions = u"Go"_s}, 1);
        QCOMPARE(plan.pageOf(0, Kind::Imprint), 1);
        QCOMPARE(plan.pageOf(0, Kind::Instructions), 2);
        QCOMPARE(BookPlan::of({.instructions = u"Go"_s}, 1)->pageOf(0, Kind::Instructions), 2);
        QCOMPARE(BookPlan::of({}, 1)->pageOf(0, Kind::Instructions), -1);
    }

    void aHebrewPageIsReadFromTheRight()
    {
        const std::vector<QRectF> places = BookPlan::of({.language = "he", .perPage = PerPage::Four}, 4)->placesOn(1);
        QVERIFY(places[0].left() > places[1].left() && places[0].top() == places[1].top());
    }

    void paperMayHaveAnySize()
    {
        QCOMPARE(*paperSizeOf("7.5x9.25in"), QSizeF(540, 666));
        QCOMPARE(*paperSizeOf("17 X 24,0 CM"), *paperSizeOf("170x240mm"));
        VERIFY_REFUSED(paperSizeOf("7x9"), "a4, letter");
        VERIFY_REFUSED(paperSizeOf("7x90in"), "from 4 to 24");
    }
};

MAZEWRIGHT_SUITE(BookPlanTest)
#include "BookPlanTest.moc"
