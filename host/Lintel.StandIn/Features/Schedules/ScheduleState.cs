using System.Collections.Immutable;

namespace Lintel.StandIn;

/// <summary>A schedule's definition. Its rows are never kept: <see cref="ScheduleTable"/> works them out when asked.</summary>
internal sealed record ScheduleState(BuiltInCategory Category, bool IsTakeoff)
{
    public ImmutableList<ScheduleColumn> Columns { get; init; } = [];
    public ImmutableList<ScheduleTest> Tests { get; init; } = [];
    public ImmutableList<ScheduleSort> Sorts { get; init; } = [];
    public int NextColumnId { get; init; }
    public bool IsKey { get; init; }
    public int Segments { get; init; } = 1;
    public bool IsItemized { get; init; } = true;
    public bool ShowsTotal { get; init; }
    public bool ShowsTotalTitle { get; init; }
    public bool ShowsTotalCount { get; init; }
    public bool ShowsHeadings { get; init; } = true;

    public static ScheduleState Of(Item schedule) => schedule.State.Detail<ScheduleState>()!;

    public ScheduleColumn Column(int id) =>
        Columns.Find(column => column.Id == id) ?? throw Refusal.Argument("The schedule has no field with this id.", "fieldId");
}

/// <summary>The part of a split schedule that is on a sheet.</summary>
internal sealed record ScheduleSegment(int Index);

/// <summary>Where a column's values come from. Only the count has no parameter.</summary>
internal sealed record ScheduleSource(ScheduleFieldType Type, ParameterDefinition? Parameter)
{
    public long ParameterId => Parameter?.Id ?? -1;

    public bool CanTotal => Parameter is null or { Storage: StorageType.Double } or { Kind: ValueKind.Integer };

    public string NameIn(Model model) => Type switch
    {
        ScheduleFieldType.Count => "Count",
        ScheduleFieldType.Room => $"Room: {Parameter!.NameIn(model)}",
        ScheduleFieldType.FromRoom => $"From Room: {Parameter!.NameIn(model)}",
        ScheduleFieldType.ToRoom => $"To Room: {Parameter!.NameIn(model)}",
        ScheduleFieldType.Material or ScheduleFieldType.MaterialQuantity => $"Material: {Parameter!.NameIn(model)}",
        _ => Parameter!.NameIn(model),
    };
}

internal sealed record ScheduleColumn(int Id, ScheduleSource Source, string Heading)
{
    public bool IsHidden { get; init; }
    public bool HasTotals { get; init; }

    /// <summary>On a sheet, in feet. Revit starts each at one inch.</summary>
    public double Width { get; init; } = 1.0 / 12;
}

/// <param name="Value">A string, an int, a double, an <see cref="ElementId"/> or null.</param>
internal sealed record ScheduleTest(int Column, ScheduleFilterType Type, object? Value);

internal sealed record ScheduleSort(int Column, ScheduleSortOrder Order)
{
    public bool HasHeader { get; init; }
    public bool HasFooter { get; init; }
    public bool FooterHasTitle { get; init; }
    public bool FooterHasCount { get; init; }
}
