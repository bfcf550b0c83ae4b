#include "editor/book/BookPanel.h"

#include "editor/publish/PaperField.h"

namespace mazewright {

BookPanel::BookPanel(BookDocument& document) : m_document(document), m_lookForm(new Form), m_look(*m_lookForm)
{
    m_look.addStyles();
    m_look.addRest();
    add(Phrase("Book", "Text"), scrolling(createTexts()));
    add(Phrase("Book", "Pages"), scrolling(m_pages = createPages()));
    add(Phrase("Look", "Look"), scrolling(m_lookForm));

    m_fields.edited = [this](BookSetup setup, Gesture gesture) {
        using enum BookPlan::Kind;
        const BookSetup before = m_document.book().setup;
        setup.imprint.truncate(BookSetup::longestText);
        setup.instructions.truncate(BookSetup::longestText);
        m_document.edit([&](Book& book) { book.setup = setup; }, gesture);
        follow();
        if (std::tie(setup.title, setup.subtitle, setup.author) !=
            std::tie(before.title, before.subtitle, before.author))
            emit pageWanted(Title);
        else if (setup.imprint != before.imprint || setup.instructions != before.instructions)
            emit pageWanted(setup.imprint != before.imprint ? Imprint : Instructions);
        else if (setup.perPage != before.perPage || setup.answersPerPage != before.answersPerPage)
            emit pageWanted(setup.perPage != before.perPage ? Mazes : Answers);
    };
    m_look.edited = [this](const Look& look, Gesture gesture) {
        m_document.edit([&](Book& book) { book.setup.look = look; }, gesture);
    };
    connect(&document, &BookDocument::changed, this, &BookPanel::follow);
    follow();
}

Form* BookPanel::createTexts()
{
    auto* form = new Form;
    form->add(Phrase("Book", "Title"), m_fields.text("title", &BookSetup::title));
    form->add(Phrase("Book", "Subtitle"), m_fields.text("subtitle", &BookSetup::subtitle));
    form->add(Phrase("Book", "Author"), m_fields.text("author", &BookSetup::author));

    QComboBox* language = comboOf({});
    for (const Language& known : languages())
        language->addItem(known.ownName.toString());
    form->add(Phrase("Book", "Language"),
              m_fields.bind(
                  "language", language, &QComboBox::currentIndexChanged,
                  [](BookSetup& setup, int index) { setup.language = languages()[index].id; },
                  [language](const BookSetup& setup) {
                      language->setCurrentIndex(int(findById(languages(), setup.language) - languages().data()));
                  }));
    QComboBox* font = form->add(Phrase("Shapes", "Font"), m_fields.font("font", &BookSetup::font));
    font->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);

    const auto addPage = [&](const char* name, QString BookSetup::* text, const Phrase& heading, const Phrase& hint,
                             int lines) {
        form->addHeading(heading);
        TextBox* box = form->add({}, m_fields.lines(name, text, lines));
        keepTranslated(box, [=] {
            box->setAccessibleName(translated(heading));
            box->setPlaceholderText(translated(hint));
        });
    };
    addPage("imprint", &BookSetup::imprint, Phrase("Book", "Imprint"),
            Phrase("Book", "Copyright, publisher and ISBN, on the back of the title page."), 4);
    addPage("instructions", &BookSetup::instructions, Phrase("Book", "How to Play"),
            Phrase("Book", "A page of its own before the first maze."), 6);
    return form;
}

Form* BookPanel::createPages()
{
    auto* form = new Form;
    auto* paper = new PaperField;
    form->add(Phrase("Book", "Paper"), m_fields.bind(
                                           "paper", paper, &PaperField::chosen,
                                           [](BookSetup& setup, const std::string& id) { setup.paper = id; },
                                           [paper](const BookSetup& setup) { paper->setPaper(setup.paper); }));
    form->add(Phrase("Book", "Mazes per page"), m_fields.choice("perPage", &BookSetup::perPage));
    m_answersPerPage =
        form->add(Phrase("Book", "Answers per page"), m_fields.choice("answersPerPage", &BookSetup::answersPerPage));
    form->add({}, m_fields.flag("answers", &BookSetup::hasAnswers, Phrase("Book", "Answers at the back")));
    form->add({}, m_fields.flag("grades", &BookSetup::hasGrades, Phrase("Book", "Difficulty labels")));
    form->add({}, m_fields.flag("pageNumbers", &BookSetup::hasPageNumbers, Phrase("Book", "Page numbers")));
    form->add({}, m_fields.flag("blankReverses", &BookSetup::hasBlankReverses,
                                Phrase("Book", "Leave the back of each maze blank")));
    form->add({}, m_fields.flag("turnWide", &BookSetup::turnsWideMazes, Phrase("Book", "Turn wide mazes sideways")));
    form->add({}, m_fields.flag("bleed", &BookSetup::hasBleed, Phrase("Book", "Bleed")),
              Phrase("Book", "Adds an eighth of an inch at the outer edges, which the printer cuts off."));
    form->add({},
              withText(noteLabel(),
                       Phrase("Book", "The inner margin grows with the number of pages, as print on demand asks.")));
    return form;
}

void BookPanel::follow()
{
    const BookSetup& setup = m_document.book().setup;
    m_fields.show(setup);
    m_look.show(setup.look);
    m_pages->setApplies(m_answersPerPage, setup.hasAnswers, Phrase("Book", "The book has no answers."));
}

} // namespace mazewright
