using System.Text.RegularExpressions;
using Lintel.Compiling;
using Lintel.Host.Model;
using Lintel.Host.Rpc;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Tools;

/// <summary>A parameter of a tool, as web/src/bridge/tool.ts describes it.</summary>
internal sealed class ToolParameter
{
    private const string Db = "global::Autodesk.Revit.DB";
    private const string Library = "global::Lintel.Scripting";
    private const string ListOf = "global::System.Collections.Generic.IReadOnlyList";

    private static readonly Regex NamePattern = new(@"^(?!(document|context)\z)[a-z][A-Za-z0-9]{0,39}\z");
    private static readonly Regex ConditionPattern = new(@"^[A-Za-z0-9]+( > [0-9]{1,9})?\z");

    private static readonly Dictionary<string, (string Local, bool IsStruct)> Types = new()
    {
        ["elements"] = ($"{ListOf}<{Db}.Element>", false),
        ["host"] = ($"{Db}.Element", false),
        ["level"] = ($"{Db}.Level", false),
        ["type"] = ($"{Db}.ElementType", false),
        ["named"] = ($"{Db}.Element", false),
        ["table"] = ($"{Library}.Table", false),
        ["category"] = ($"{Db}.BuiltInCategory", true),
        ["field"] = ($"{Library}.Field", false),
        ["fields"] = ($"{ListOf}<{Library}.Field>", false),
        ["value"] = ($"{Library}.FieldValue", true),
        ["length"] = ("double", true),
        ["angle"] = ("double", true),
        ["count"] = ("int", true),
        ["point"] = ($"{Db}.XYZ", false),
        ["points"] = ($"{ListOf}<{Db}.XYZ>", false),
        ["offset"] = ($"{Db}.XYZ", false),
        ["text"] = ("string", false),
        ["choice"] = ("string", false),
    };

    public ToolParameter(Input declared)
    {
        declared.Only(
            "name", "type", "kind", "title", "optional", "default", "categories", "of", "min", "max", "usual", "options", "roles",
            "words", "optionWords", "when", "unless");
        Name = NameIn(declared["name"]);
        Type = declared["type"].OneOf([.. Types.Keys]);
        Kind = Type == "named" || declared.Has("kind") ? declared["kind"].OneOf(NamedThings.Kinds) : null;
        ToolFile.EnglishOf(declared["title"]);
        IsOptional = Given("optional")?.YesNo() ?? false;
        (When, Unless) = (Conditions("when"), Conditions("unless"));
        // For a value, null is a default like any other: it clears the parameter.
        Default = (Type == "value" ? Given("default") : declared["default"].Optional)?.Token;
        Categories = [.. (Given("categories")?.Items() ?? []).Select(ToolFile.CategoryIn)];
        Of = Given("of") is { } other ? NameIn(other) : null;
        Min = Given("min")?.Number();
        Max = Given("max")?.Number();
        Options = [.. (Given("options")?.Keys ?? []).Select(key => new Choice(ToolFile.EnglishOf(declared["options"][key]), key))];
        if (Type == "choice" && Options.Count == 0) throw declared.Fault("is a choice with no options.");
        foreach (var bound in Given("usual")?.Items(2, 2) ?? []) bound.Number();
        foreach (var role in Given("roles")?.Items() ?? []) role.Text();
        Given("words")?.Text();
        foreach (var option in Given("optionWords")?.Keys ?? []) declared["optionWords"][option].Text();

        // The format has no nulls, and a page that met one would refuse the whole list of tools.
        Input? Given(string key) => declared.Has(key) ? declared[key] : null;
        string[] Conditions(string key) =>
            [.. (Given(key)?.Items() ?? []).Select(each => each.Text(ConditionPattern, "a parameter, or one as in count > 1"))];
    }

    public string Name { get; }

    public string Type { get; }

    /// <summary>Of a <c>named</c> parameter.</summary>
    public string? Kind { get; }

    public bool IsOptional { get; }

    /// <summary>It is needed when any of these holds, and none of <see cref="Unless"/> does.</summary>
    public IReadOnlyList<string> When { get; }

    public IReadOnlyList<string> Unless { get; }

    public JToken? Default { get; }

    public IReadOnlyList<string> Categories { get; }

    public string? Of { get; }

    public double? Min { get; }

    public double? Max { get; }

    public IReadOnlyList<Choice> Options { get; }

    public ScriptParameter Local => new(
        Name, Kind == "workset" ? $"{Db}.Workset" : Types[Type].Local + (Types[Type].IsStruct && IsOptional ? "?" : ""), Type, Default);

    private static string NameIn(Input name) => name.Text(NamePattern, "a name such as baseOffset, other than document and context");
}
