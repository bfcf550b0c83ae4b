#include "editor/widgets/Theme.h"

#include "editor/widgets/Broadcast.h"
#include "editor/widgets/Icons.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleHints>

#include <map>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;
using Swatches = std::map<QString, QColor>;

Swatches swatches(bool dark)
{
    const auto pick = [dark](QRgb light, QRgb darker) { return QColor(dark ? darker : light); };
    return {{u"surface"_s, pick(0xf7f8fa, 0x1d2029)}, {u"field"_s, pick(0xffffff, 0x282c38)},
            {u"hover"_s, pick(0xe9ebf2, 0x323747)},   {u"soft"_s, pick(0xdedcfa, 0x3b3a78)},
            {u"line"_s, pick(0xdde0e8, 0x303442)},    {u"edge"_s, pick(0xc5cad6, 0x464c5f)},
            {u"text"_s, pick(0x1f2637, 0xe6e9f2)},    {u"muted"_s, pick(0x626a7e, 0x9aa2b6)},
            {u"faint"_s, pick(0xa0a6b5, 0x646b7e)},   {u"accent"_s, pick(0x4a43d9, 0x655ee8)},
            {u"bright"_s, pick(0x5f59e6, 0x7a74f0)},  {u"warning"_s, pick(0xb3261e, 0xffa39c)}};
}

QPalette paletteOf(const Swatches& colour)
{
    QPalette palette(colour.at(u"surface"_s));
    const auto set = [&](const QString& swatch, std::initializer_list<QPalette::ColorRole> roles,
                         QPalette::ColorGroup group = QPalette::All) {
        for (const QPalette::ColorRole role : roles)
            palette.setColor(group, role, colour.at(swatch));
    };
    set(u"surface"_s, {QPalette::Window, QPalette::AlternateBase, QPalette::Button});
    set(u"field"_s, {QPalette::Base, QPalette::ToolTipBase});
    set(u"text"_s, {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText});
    set(u"faint"_s, {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}, QPalette::Disabled);
    set(u"muted"_s, {QPalette::PlaceholderText});
    set(u"edge"_s, {QPalette::Mid});
    set(u"accent"_s, {QPalette::Highlight, QPalette::Link});
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

/// Fusion, with icons that match ours.
class BaseStyle : public QProxyStyle
{
public:
    BaseStyle() : QProxyStyle(u"Fusion"_s) {}

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override
    {
        if (which == SP_TabCloseButton)
            return icon("close");
        if (which == SP_MessageBoxQuestion)
            return icon("question");
        return which == SP_MessageBoxWarning ? icon("warning") : QProxyStyle::standardIcon(which, option, widget);
    }
};

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Window).lightness() < 128;
}

bool systemIsDark()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    return QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark;
#else
    static const bool atStart = isDark(QApplication::palette());
    return atStart;
#endif
}

} // namespace

template <>
std::span<const Choice<Theme>> choices()
{
    static const std::vector<Choice<Theme>> table{
        {Theme::System, "system", Phrase("Theme", "Follow the System")},
        {Theme::Light, "light", Phrase("Theme", "Light")},
        {Theme::Dark, "dark", Phrase("Theme", "Dark")},
    };
    return table;
}

void applyTheme(Theme theme)
{
    const bool dark = (systemIsDark() && theme == Theme::System) || theme == Theme::Dark;
    const Swatches colours = swatches(dark);
    QFile file(u":/style.qss"_s);
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const auto& [name, colour] : colours)
        sheet.replace(u'@' + name, colour.name());

    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle(new BaseStyle);
    QApplication::setPalette(paletteOf(colours));
    qApp->setStyleSheet(sheet);
    emit Broadcast::instance() -> themeChanged();
}

Colours canvasColours()
{
    return isDark(QApplication::palette()) ? Colours::dark() : Colours::light();
}

QColor warningColour()
{
    return swatches(qGray(canvasColours().floor) < 128).at(u"warning"_s);
}

} // namespace mazewright
