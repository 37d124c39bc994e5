namespace Lintel.Studio;

internal sealed record Flags(string Data, string Tools, string Compiler, string Cache, string? Packs, string? Revit)
{
    private const string Lazy = "--lazy";
    private const string GroupsFlag = "--groups";

    private static readonly string[] Known =
        ["--data", "--tools", "--compiler", "--cache", "--packs", "--revit", "--skills", "--project", "--policy", GroupsFlag];

    public string? Skills { get; init; }

    /// <summary>The folder that stands for the one in which the model lies.</summary>
    public string? Project { get; init; }

    /// <summary>A policy to try, beside the machine's.</summary>
    public string? Policy { get; init; }

    /// <summary>The groups that the user counts as being in, for that policy alone.</summary>
    public string[]? Groups { get; init; }

    /// <summary>The compiler is started only for a script that is in no cache.</summary>
    public bool IsLazy { get; init; }

    /// <summary>Null if a flag is unknown, missing or has no value.</summary>
    public static Flags? Parse(string[] arguments)
    {
        var given = new Dictionary<string, string>();
        foreach (var pair in arguments.Where(argument => argument != Lazy).Chunk(2))
        {
            if (pair is not [var flag, { Length: > 0 } value] || !Known.Contains(flag)) return null;
            given[flag] = flag == GroupsFlag ? value : Path.GetFullPath(value);
        }

        return given.TryGetValue("--data", out var data)
            && given.TryGetValue("--tools", out var tools)
            && given.TryGetValue("--compiler", out var compiler)
            ? new Flags(
                data, tools, compiler, given.GetValueOrDefault("--cache") ?? Path.Combine(data, "cache"),
                given.GetValueOrDefault("--packs"), given.GetValueOrDefault("--revit"))
            {
                Skills = given.GetValueOrDefault("--skills"),
                Project = given.GetValueOrDefault("--project"),
                Policy = given.GetValueOrDefault("--policy"),
                Groups = given.GetValueOrDefault(GroupsFlag)?.Split(',', StringSplitOptions.TrimEntries),
                IsLazy = arguments.Contains(Lazy),
            }
            : null;
    }
}
