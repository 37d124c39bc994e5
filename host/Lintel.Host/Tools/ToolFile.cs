using System.Text.RegularExpressions;
using Lintel.Compiling;
using Lintel.Host.Rpc;
using Lintel.Host.Sequences;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Tools;

internal enum Effect
{
    Read,
    Ui,
    Write,
    File,
}

/// <summary>One version of a tool. Every part of the file is checked, since it is listed to pages as it stands.</summary>
internal sealed class ToolFile
{
    public const int MostBytes = 400_000;

    private static readonly Regex NamePattern = new(@"^[a-z][a-z0-9_]{0,63}\z");
    private static readonly Regex CategoryPattern = new(@"^OST_[A-Za-z0-9_]+\z");
    private static readonly string[] Effects = ["read", "ui", "write", "file"];

    private readonly JObject members;

    private ToolFile(Input file, string hash)
    {
        if (file["format"].Whole() != 1) throw file["format"].Fault("is not 1, so this release of Lintel cannot read the tool.");
        members = file.Only(
            "format", "name", "set", "title", "description", "effect", "transaction",
            "examples", "actions", "asks", "idle", "needsRevit", "creates", "parameters", "oneOf", "script", "steps", "parts",
            "stepsFormat", "stepsResult", "lists").Members();
        Hash = hash;
        Name = NameIn(file["name"]);
        Set = NameIn(file["set"]);
        Summary = string.Join("\n\n", new[] { EnglishOf(file["title"]), EnglishOf(file["description"]) }.Distinct());
        Effect = (Effect)Array.IndexOf(Effects, file["effect"].OneOf(Effects));
        OwnsTransactions = file["transaction"].OneOf("host", "own") == "own";
        foreach (var words in file["examples"].Items().Concat(file["actions"].Items())) words.Text();
        foreach (var words in file.Has("asks") ? file["asks"].Items() : []) words.Text();
        if (file.Has("idle")) file["idle"].Text();
        NeedsRevit = file.Has("needsRevit") && file["needsRevit"].YesNo();
        foreach (var category in file["creates"].Items()) CategoryIn(category);

        Parameters = [.. file["parameters"].Items(0, 100).Select(declared => new ToolParameter(declared))];
        string[] names = [.. Parameters.Select(parameter => parameter.Name)];
        if (names.Distinct().Count() < names.Length) throw file["parameters"].Fault("has two of one name.");
        foreach (var declared in file["parameters"].Items()) declared["of"].Optional?.OneOf(names);
        OneOf = [.. file["oneOf"].Items().Select(group => group.Items(1).Select(name => name.OneOf(names)).ToArray())];
        if (file.Has("stepsFormat") && file["stepsFormat"].Whole() != 2)
            throw file["stepsFormat"].Fault("is not 2, so this release of Lintel cannot read the tool.");
        Lists = (file.Has("lists") ? file["lists"].Keys : []).ToDictionary(name => name, name => new WrittenList(file["lists"][name]));
        HasSteps = file.Has("steps") && file["steps"].Items().Count > 0;
        Parts = !file.Has("parts") ? []
            : [.. file["parts"].Items(0, 50).Select(part => new ToolFile(part, Hashes.Of(Wire.Write(part.Token))))];
        Source = new ScriptSource(
            file["script"].Text(),
            [.. Parameters.Select(parameter => parameter.Local)],
            IsInTransaction: Effect == Effect.Write && !OwnsTransactions,
            MayLast: Effect == Effect.File,
            OnlyReads: Effect < Effect.Write && !OwnsTransactions);
    }

    public string Name { get; }

    public string Hash { get; }

    public string Set { get; }

    /// <summary>Its title and description, in English.</summary>
    public string Summary { get; }

    public Effect Effect { get; }

    public bool OwnsTransactions { get; }

    /// <summary>It is a chain or a sequence.</summary>
    public bool HasSteps { get; }

    /// <summary>It uses what the stand-in lacks.</summary>
    public bool NeedsRevit { get; }

    public IReadOnlyList<ToolParameter> Parameters { get; }

    public IReadOnlyList<string[]> OneOf { get; }

    /// <summary>Its own copies of tools that it calls.</summary>
    public IReadOnlyList<ToolFile> Parts { get; }

    public IReadOnlyDictionary<string, WrittenList> Lists { get; }

    public ScriptSource Source { get; }

    public static ToolFile Parse(byte[] bytes)
    {
        if (bytes.Length > MostBytes)
            throw new ProblemException(Codes.InvalidTool, $"The tool is longer than {MostBytes} bytes.", "Split it.");
        try
        {
            using var reader = new StreamReader(new MemoryStream(bytes));
            return new ToolFile(new Input(Wire.Parse(reader.ReadToEnd()), "tool", Codes.InvalidTool), Hashes.Of(bytes));
        }
        catch (JsonException error)
        {
            throw new ProblemException(Codes.InvalidTool, $"The tool is not JSON: {error.Message}", "Build it again from its tool folder.");
        }
    }

    public static bool IsName(string name) => NamePattern.IsMatch(name);

    public static string NameIn(Input name) => name.Text(NamePattern, "a name such as create_walls");

    public static string CategoryIn(Input category) => category.Text(CategoryPattern, "a category such as OST_Walls");

    public static string EnglishOf(Input localized)
    {
        foreach (var language in localized.Keys) localized[language].Text(MostBytes);
        return localized["en"].Text();
    }

    public JObject Listed(string origin) => new(members) { ["hash"] = Hash, ["origin"] = origin };
}
