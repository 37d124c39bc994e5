namespace Lintel.Studio;

internal sealed record Flags(string Data, string Tools, string Compiler, string Cache, string? Packs, string? Revit)
{
    /// <summary>Null if a flag is unknown, missing or has no value.</summary>
    public static Flags? Parse(string[] arguments)
    {
        var given = new Dictionary<string, string>();
        foreach (var pair in arguments.Chunk(2))
        {
            if (pair is not ["--data" or "--tools" or "--compiler" or "--cache" or "--packs" or "--revit", { Length: > 0 } value])
                return null;
            given[pair[0]] = Path.GetFullPath(value);
        }

        return given.TryGetValue("--data", out var data)
            && given.TryGetValue("--tools", out var tools)
            && given.TryGetValue("--compiler", out var compiler)
            ? new Flags(
                data, tools, compiler, given.GetValueOrDefault("--cache") ?? Path.Combine(data, "cache"),
                given.GetValueOrDefault("--packs"), given.GetValueOrDefault("--revit"))
            : null;
    }
}
