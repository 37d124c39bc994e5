namespace Lintel.StandIn;

internal enum ValueKind
{
    Text,
    Length,
    Area,
    Volume,
    Angle,
    AirFlow,
    Number,
    Integer,
    YesNo,
    Function,
    Workset,
    Element,
}

/// <summary>Built-in parameters have negative ids. Revit works out a computed one, so nobody may set it.</summary>
internal sealed record ParameterDefinition(long Id, string Name, ValueKind Kind, bool IsComputed = false)
{
    private static readonly ForgeTypeId NoSpec = new();

    /// <summary>Of a shared parameter.</summary>
    public Guid? Guid { get; init; }

    /// <summary>The enumeration that names its options, for any list of them but Function.</summary>
    public Type? Options { get; init; }

    public StorageType Storage => Kind switch
    {
        ValueKind.Text => StorageType.String,
        ValueKind.Integer or ValueKind.YesNo or ValueKind.Function or ValueKind.Workset => StorageType.Integer,
        ValueKind.Element => StorageType.ElementId,
        _ => StorageType.Double,
    };

    /// <summary>Empty for a list of options and for a reference to an element, as in Revit.</summary>
    public ForgeTypeId Spec => Kind switch
    {
        ValueKind.Text => SpecTypeId.String.Text,
        ValueKind.Length => SpecTypeId.Length,
        ValueKind.Area => SpecTypeId.Area,
        ValueKind.Volume => SpecTypeId.Volume,
        ValueKind.Angle => SpecTypeId.Angle,
        ValueKind.AirFlow => SpecTypeId.AirFlow,
        ValueKind.Number => SpecTypeId.Number,
        ValueKind.Integer => SpecTypeId.Int.Integer,
        ValueKind.YesNo => SpecTypeId.Boolean.YesNo,
        _ => NoSpec,
    };

    /// <summary>Revit translates only its own parameters.</summary>
    public string NameIn(Model model) => Id < 0 ? model.Circumstances.Translated(Name) : Name;
}

/// <summary>
/// How one kind of element reads and writes a parameter. A value is a string, an int, a double, an <see cref="Item"/> or null.
/// <c>Write</c> is null for a read-only parameter, and answers false for a value that it does not take.
/// </summary>
internal sealed record Slot(ParameterDefinition Definition, Func<Item, object?> Read, Func<Item, object?, bool>? Write = null)
{
    public Func<Item, bool>? IsLocked { get; private init; }

    /// <summary>Null for one that every element of the kind has, in every document.</summary>
    public Func<Item, bool>? IsPresent { get; init; }

    /// <summary>The text of an option that the document names, such as a workset.</summary>
    public Func<Item, string?>? Shown { get; init; }

    public Slot LockedWhen(Func<Item, bool> isLocked) => this with { IsLocked = isLocked };

    /// <summary>One that holds whatever it is given, with no effect on anything else.</summary>
    public static Slot Stored(ParameterDefinition definition) => new(
        definition,
        item => item.State.Values.GetValueOrDefault(definition.Id),
        definition.IsComputed ? null : (item, value) =>
        {
            item.Change(state => state.With(definition.Id, value));
            return true;
        });
}
