#include "editor/publish/BookDialog.h"

#include "editor/document/FileDialogs.h"
#include "editor/widgets/Preview.h"

namespace mazewright {

BookDialog::BookDialog(const BookOptions& options, QWidget* parent)
    : FormDialog(Phrase("Book", "Puzzle Book"), Phrase("Book", "Save PDF…"), parent),
      m_files(new QPushButton),
      m_preview(new Preview)
{
    setPreview(m_preview);
    form().add(Phrase("Book", "Title"), m_fields.text("title", &BookOptions::title))->setFocus();

    auto* language = new QComboBox;
    for (const Language& known : languages())
        language->addItem(known.ownName.toString());
    form().add(Phrase("Book", "Language"),
               m_fields.bind(
                   "language", language, &QComboBox::currentIndexChanged,
                   [](BookOptions& book, int index) { book.language = languages()[index].id; },
                   [language](const BookOptions& book) {
                       language->setCurrentIndex(int(findById(languages(), book.language) - languages().data()));
                   }));
    form().add(Phrase("Book", "Paper"), m_fields.choice("paper", &BookOptions::paper));
    form().add(Phrase("Book", "Mazes per page"), m_fields.choice("perPage", &BookOptions::perPage));
    form().add({}, rule(Qt::Horizontal));

    auto* seed = m_fields.number(
        "seed", [](BookOptions& book) -> std::uint64_t& { return book.generator.seed; }, 0,
        std::numeric_limits<int>::max());
    m_generatorFields = {
        form().add(Phrase("File", "Mazes"), m_fields.number("count", &BookOptions::count, 1, BookOptions::maxCount),
                   Phrase("Book", "The mazes go from easy to hard, with the answers at the back.")),
        form().add(Phrase("Tilings", "Cells"), m_fields.choice("tiling", &BookOptions::tiling)),
        m_weave = form().add(Phrase("Build", "Weave, %"),
                             m_fields.number(
                                 "weave", [](BookOptions& book) -> int& { return book.generator.weave; }, 0, 100),
                             Phrase("Build", "The share of straight corridors that get a tunnel under them.")),
        form().add(Phrase("Book", "Smallest size"), sizeField("first", &BookOptions::firstSize)),
        form().add(Phrase("Book", "Largest size"), sizeField("last", &BookOptions::lastSize)),
        form().add(Phrase("Build", "Method"),
                   m_fields.pick(
                       "generator", [](BookOptions& book) -> std::string& { return book.generator.algorithm; },
                       mazeGenerators(), &GeneratorInfo::id)),
        form().add(
            Phrase("Analysis", "Difficulty"),
            m_fields.choice("grade", [](BookOptions& book) -> Difficulty& { return book.generator.difficulty; })),
        form().add(Phrase("Result", "Seed"), seed)};
    form().add({}, m_files)->setAutoDefault(false);
    connect(m_files, &QPushButton::clicked, this, &BookDialog::chooseFiles);

    m_fields.show(options);
    m_fields.edited = [this](const BookOptions&, Gesture) { refresh(); };
    keepTranslated(this, [this] { refresh(); });
}

QWidget* BookDialog::sizeField(const char* name, Size BookOptions::* size)
{
    const auto side = [&](int Size::* member, const Phrase& label) {
        QSpinBox* box = m_fields.number(
            name, [size, member](BookOptions& book) -> int& { return book.*size.*member; }, 2, BookOptions::maxSide);
        keepTranslated(box, [box, label] { box->setAccessibleName(translated(label)); });
        return box;
    };
    QLabel* times = plainLabel();
    times->setText(QStringLiteral("×"));
    QWidget* row = sideBySide(
        {side(&Size::width, Phrase("Result", "Width")), times, side(&Size::height, Phrase("Result", "Height"))});
    row->setLayoutDirection(Qt::LeftToRight);
    return row;
}

void BookDialog::chooseFiles()
{
    BookOptions changed = options();
    changed.files = changed.files.isEmpty()
                        ? askPathsToOpen(this, Phrase("File", "Mazes"), {}).mid(0, BookOptions::maxCount)
                        : QStringList();
    m_fields.show(changed);
    refresh();
}

void BookDialog::refresh()
{
    const qsizetype files = options().files.size();
    m_files->setText(translated(files > 0 ? Plural("Book", "Generate instead of using %1 file(s)").of(files)
                                          : Phrase("Book", "Take mazes from files…")));
    for (QWidget* field : m_generatorFields)
        form().setApplies(field, files == 0, Phrase("Book", "The mazes come from files."));
    if (files == 0)
        form().setApplies(m_weave, options().tiling == TilingId::Square, Phrase("Build", "Only squares can be woven."));
    m_preview->refresh(
        [options = options()](QSize pixels, Progress& progress) { return previewBook(options, pixels, progress); });
}

} // namespace mazewright
