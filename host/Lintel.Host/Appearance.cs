namespace Lintel.Host;

internal enum Theme
{
    Light,
    Dark,
}

/// <summary>How Revit's own window looks.</summary>
/// <param name="Language">A tag such as <c>en-US</c> or <c>zh-CN</c>.</param>
internal sealed record Appearance(Theme Theme, string Language)
{
    /// <summary>One of two wordings. Lintel speaks English wherever Revit does not speak Chinese.</summary>
    public string Say(string english, string chinese) => Language.StartsWith("zh", StringComparison.Ordinal) ? chinese : english;
}
