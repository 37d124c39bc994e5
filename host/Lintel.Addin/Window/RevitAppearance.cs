using Autodesk.Revit.ApplicationServices;
#if REVIT2024_OR_GREATER
using Autodesk.Revit.UI;
#endif
using Lintel.Host;

namespace Lintel.Addin.Window;

internal static class RevitAppearance
{
    /// <summary>Needs an API context.</summary>
    public static Appearance Of(LanguageType language) => new(CurrentTheme(), TagOf(language));

#if REVIT2024_OR_GREATER
    private static Theme CurrentTheme() => UIThemeManager.CurrentTheme == UITheme.Dark ? Theme.Dark : Theme.Light;
#else
    // Before 2024, Revit's panes and ribbon are light under either theme.
    private static Theme CurrentTheme() => Theme.Light;
#endif

    private static string TagOf(LanguageType language) => language switch
    {
        LanguageType.Chinese_Simplified => "zh-CN",
        LanguageType.Chinese_Traditional => "zh-TW",
        LanguageType.English_GB => "en-GB",
        LanguageType.Brazilian_Portuguese => "pt-BR",
        LanguageType.Czech => "cs",
        LanguageType.Dutch => "nl",
        LanguageType.French => "fr",
        LanguageType.German => "de",
        LanguageType.Hungarian => "hu",
        LanguageType.Italian => "it",
        LanguageType.Japanese => "ja",
        LanguageType.Korean => "ko",
        LanguageType.Polish => "pl",
        LanguageType.Russian => "ru",
        LanguageType.Spanish => "es",
        _ => "en-US",
    };
}
