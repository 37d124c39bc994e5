#nullable disable
namespace Autodesk.Revit.DB;

public partial class TableView : View
{
    private TableData read;

    internal TableView(Item item) : base(item) { }

    /// <summary>The header is the title. The body is the headings, a blank row, and then the rows.</summary>
    public string GetCellText(SectionType sectionType, int row, int column) =>
        (Table().GetSectionData(sectionType) ?? throw Refusal.Argument("A schedule has no such section.", nameof(sectionType)))
        .GetCellText(row, column);

    /// <summary>Kept until the model changes, so that reading cell by cell takes linear time.</summary>
    internal TableData Table() => read?.Version == Item.Model.Items.Version ? read : read = new(Item);
}

public partial class ViewSchedule : TableView
{
    internal ViewSchedule(Item item) : base(item) { }

    public ScheduleDefinition Definition => new(Item);

    public bool IsTitleblockRevisionSchedule => false;

    public bool IsInternalKeynoteSchedule => false;

    public static bool IsValidCategoryForSchedule(ElementId categoryId) =>
        Refusal.NotNull(categoryId) == ElementId.InvalidElementId || ScheduleSources.CanSchedule((BuiltInCategory)categoryId.Value);

    public static bool IsValidCategoryForMaterialTakeoff(ElementId categoryId) =>
        Refusal.NotNull(categoryId) == ElementId.InvalidElementId || ScheduleSources.CanTakeOff((BuiltInCategory)categoryId.Value);

    public static ViewSchedule CreateSchedule(Document document, ElementId categoryId) =>
        IsValidCategoryForSchedule(categoryId) && categoryId != new ElementId(BuiltInCategory.OST_Areas)
            ? Add(document, (BuiltInCategory)categoryId.Value, false, "Schedule")
            : throw Refusal.Argument("The category cannot be scheduled, or needs an area scheme.", nameof(categoryId));

    public static ViewSchedule CreateMaterialTakeoff(Document document, ElementId categoryId) =>
        IsValidCategoryForMaterialTakeoff(categoryId)
            ? Add(document, (BuiltInCategory)categoryId.Value, true, "Material Takeoff")
            : throw Refusal.Argument("The category has no material takeoff.", nameof(categoryId));

    public static ViewSchedule CreateSheetList(Document document) => Add(document, BuiltInCategory.OST_Sheets, false, "List");

    /// <summary>It refuses what Revit's does, but has no keys: it lists the category's elements.</summary>
    public static ViewSchedule CreateKeySchedule(Document document, ElementId categoryId)
    {
        var schedule = CreateSchedule(document, categoryId);
        schedule.Definition.Change(schedule.Definition.State with { IsKey = true });
        return schedule;
    }

    public TableData GetTableData() => Table();

    public bool IsSplit() => GetSegmentCount() > 1;

    public int GetSegmentCount() => Definition.State.Segments;

    /// <summary>On a sheet, each segment is as large as the whole.</summary>
    public void Split(int segmentNumber) => Definition.Change(segmentNumber > 1
        ? Definition.State with { Segments = segmentNumber }
        : throw Refusal.Argument("A split schedule has at least two segments.", nameof(segmentNumber)));

    private static ViewSchedule Add(Document document, BuiltInCategory category, bool isTakeoff, string noun)
    {
        var model = Model.ToEdit(document);
        if (document.IsFamilyDocument) throw Refusal.Argument("The document is not a project.", nameof(document));
        if (category == BuiltInCategory.INVALID) throw Refusal.Lacks("schedule several categories at once");
        var name = CategoryNames.All[category];
        var one = name.EndsWith('s') && !name.EndsWith("ss", StringComparison.Ordinal) ? name[..^1] : name;
        return (ViewSchedule)SchedulesFeature.Add(model, new(category, isTakeoff), $"{one} {noun}").Wrap();
    }
}

public partial class TableData : IDisposable
{
    private readonly TableSectionData header;
    private readonly TableSectionData body;

    internal TableData(Item schedule)
    {
        Version = schedule.Model.Items.Version;
        header = new([[schedule.Name]]);
        body = new([.. new ScheduleTable(schedule).Rows.Select(row => row.Cells)]);
    }

    internal long Version { get; }

    public TableSectionData GetSectionData(SectionType sectionType) =>
        sectionType switch { SectionType.Header => header, SectionType.Body => body, _ => null };

    public void Dispose() { }
}

public partial class TableSectionData : IDisposable
{
    private readonly string[][] rows;

    internal TableSectionData(string[][] rows) => this.rows = rows;

    public int NumberOfRows => rows.Length;

    public int NumberOfColumns => rows.FirstOrDefault()?.Length ?? 0;

    public int FirstRowNumber => 0;

    public int FirstColumnNumber => 0;

    public int LastRowNumber => NumberOfRows - 1;

    public int LastColumnNumber => NumberOfColumns - 1;

    public string GetCellText(int nRow, int nCol) =>
        (uint)nRow >= NumberOfRows ? throw Refusal.OutOfRange("The table has no such row.", nameof(nRow))
        : (uint)nCol >= NumberOfColumns ? throw Refusal.OutOfRange("The table has no such column.", nameof(nCol))
        : rows[nRow][nCol];

    public void Dispose() { }
}

public partial class ScheduleSheetInstance : Element
{
    internal ScheduleSheetInstance(Item item) : base(item) { }

    public override string Name => State.Needs[0].Name;

    public ElementId ScheduleId => ElementId.Of(State.Needs[0]);

    public bool IsTitleblockRevisionSchedule => false;

    public int SegmentIndex => State.Detail<ScheduleSegment>()?.Index ?? -1;

    /// <summary>Its top left corner.</summary>
    public XYZ Point
    {
        get => State.Point;
        set => Item.Change(state => state with { Point = Refusal.NotNull(value).AtHeight(0) });
    }

    public static ScheduleSheetInstance Create(Document document, ElementId viewSheetId, ElementId scheduleId, XYZ origin, int segmentIndex)
    {
        var schedule = Model.ToEdit(document).Require<ViewSchedule>(scheduleId, nameof(scheduleId));
        if (segmentIndex < -1 || segmentIndex >= ScheduleState.Of(schedule).Segments)
        {
            throw Refusal.Argument("The schedule has no such segment.", nameof(segmentIndex));
        }

        var placed = Create(document, viewSheetId, scheduleId, origin);
        placed.Item.Change(state => state.WithDetail(new ScheduleSegment(segmentIndex)));
        return placed;
    }

    public static ScheduleSheetInstance Create(Document document, ElementId viewSheetId, ElementId scheduleId, XYZ origin)
    {
        var model = Model.ToEdit(document);
        var schedule = model.Require<ViewSchedule>(scheduleId, nameof(scheduleId));
        if (model.Find(viewSheetId) is not { Category: BuiltInCategory.OST_Sheets } sheet)
        {
            throw Refusal.Argument($"The id {viewSheetId} is not that of a sheet.", nameof(viewSheetId));
        }

        var state = new ItemState { OwnerView = sheet, Needs = [schedule], Point = Refusal.NotNull(origin).AtHeight(0) };
        return (ScheduleSheetInstance)model.Add(SchedulesFeature.Placed, state).Wrap();
    }
}
