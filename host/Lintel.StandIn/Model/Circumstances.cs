using Autodesk.Revit.ApplicationServices;

namespace Lintel.StandIn;

/// <summary>What a real office brings to a document, beside its elements. Undo takes none of it back.</summary>
internal sealed class Circumstances(Building building)
{
    private readonly HashSet<long> unreadable = [.. building.Unreadable ?? []];
    private readonly Dictionary<string, string> names = Languages.NamesIn(Languages.Named(building.Language));
    private readonly Dictionary<string, string>? translations = building.Translations;

    public bool IsFamily { get; } = building.IsFamily;

    public bool IsReadOnly { get; set; } = building.IsReadOnly;

    /// <summary>Null for a project that was never saved.</summary>
    public StandInFile? File { get; set; }

    /// <summary>Whether another document has it as a link.</summary>
    public bool IsLinked { get; set; }

    /// <summary>Whether the building says in which phases its elements are.</summary>
    public bool IsPhased { get; } = building.Features?.ContainsKey("phases") == true;

    /// <summary>Whether the building says that its pipes and ducts are connected where their lines meet.</summary>
    public bool IsConnected { get; } = building.Features?.ContainsKey("connectors") == true;

    public bool IsReadOnlyFile { get; } = building.IsReadOnlyFile;

    /// <summary>Who has borrowed which element. Null unless the document is workshared.</summary>
    public Dictionary<long, string>? Owners { get; } = building.Owners;

    public LanguageType Language { get; } = Languages.Named(building.Language);

    /// <summary>One of Revit's own names, as this Revit shows it.</summary>
    public string Translated(string english) => translations?.GetValueOrDefault(english) ?? names.GetValueOrDefault(english, english);

    public Item Readable(Item item) => unreadable.Contains(item.Id) ? throw Refusal.Operation($"{item.Label} is damaged.") : item;
}
