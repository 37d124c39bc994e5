#nullable disable
namespace Autodesk.Revit.DB;

public partial class ScheduleDefinition : IDisposable
{
    private const int MostFilters = 8;
    private const int MostSorts = 4;

    private readonly Item item;

    internal ScheduleDefinition(Item item) => this.item = item;

    public ElementId CategoryId => new(State.Category);

    public bool IsMaterialTakeoff => State.IsTakeoff;

    public bool IsKeySchedule => State.IsKey;

    public bool IncludeLinkedFiles => false;

    public bool IsItemized { get => State.IsItemized; set => Change(OfElements with { IsItemized = value }); }

    public bool ShowHeaders { get => State.ShowsHeadings; set => Change(State with { ShowsHeadings = value }); }

    public bool ShowGrandTotal { get => State.ShowsTotal; set => Change(State with { ShowsTotal = value }); }

    public bool ShowGrandTotalTitle { get => State.ShowsTotalTitle; set => Change(State with { ShowsTotalTitle = value }); }

    public bool ShowGrandTotalCount { get => State.ShowsTotalCount; set => Change(State with { ShowsTotalCount = value }); }

    internal ScheduleState State => ScheduleState.Of(item);

    internal Model Model => item.Model;

    private ScheduleState OfElements => IsKeySchedule ? throw Refusal.Operation("This is a key schedule.") : State;

    public IList<SchedulableField> GetSchedulableFields() =>
        [.. ScheduleSources.Of(Model, State).Select(source => new SchedulableField(source))];

    public ScheduleField AddField(SchedulableField schedulableField)
    {
        Refusal.NotNull(schedulableField);
        var source = ScheduleSources.Of(Model, State).Find(one => new SchedulableField(one) == schedulableField)
            ?? throw Refusal.Argument("This schedule cannot show the field.", nameof(schedulableField));
        if (State.Columns.Exists(column => column.Source == source))
        {
            throw Refusal.Argument("The schedule has the field already.", nameof(schedulableField));
        }

        var id = State.NextColumnId;
        Change(State with { Columns = State.Columns.Add(new(id, source, source.NameIn(Model))), NextColumnId = id + 1 });
        return new(this, id);
    }

    public ScheduleField AddField(ScheduleFieldType fieldType) => AddField(new SchedulableField(fieldType));

    public ScheduleField AddField(ScheduleFieldType fieldType, ElementId parameterId) =>
        AddField(new SchedulableField(fieldType, parameterId));

    public int GetFieldCount() => State.Columns.Count;

    public ScheduleField GetField(ScheduleFieldId fieldId) => new(this, Column(fieldId).Id);

    public ScheduleField GetField(int index) => (uint)index < GetFieldCount()
        ? new(this, State.Columns[index].Id)
        : throw Refusal.OutOfRange("The schedule has no field at this index.", nameof(index));

    public IList<ScheduleFieldId> GetFieldOrder() => [.. State.Columns.Select(column => new ScheduleFieldId(column.Id))];

    public void SetFieldOrder(IList<ScheduleFieldId> fieldIds) => Change(
        Refusal.NotNull(fieldIds).Count == GetFieldCount() && fieldIds.ToHashSet().SetEquals(GetFieldOrder())
            ? State with { Columns = [.. fieldIds.Select(Column)] }
            : throw Refusal.Argument("These are not exactly the schedule's fields.", nameof(fieldIds)));

    /// <summary>The filters and sorting that use it go with it.</summary>
    public void RemoveField(ScheduleFieldId fieldId)
    {
        var column = Column(fieldId);
        Change(State with
        {
            Columns = State.Columns.Remove(column),
            Tests = State.Tests.RemoveAll(test => test.Column == column.Id),
            Sorts = State.Sorts.RemoveAll(sort => sort.Column == column.Id),
        });
    }

    public bool CanFilter() => !IsKeySchedule;

    public bool CanFilterByValue(ScheduleFieldId fieldId) => Column(fieldId).Source.Parameter is not null;

    public bool CanFilterByValuePresence(ScheduleFieldId fieldId) => CanFilterByValue(fieldId);

    public bool CanFilterBySubstring(ScheduleFieldId fieldId) => Column(fieldId).Source.Parameter?.Storage == StorageType.String;

    public int GetFilterCount() => State.Tests.Count;

    public IList<ScheduleFilter> GetFilters() => [.. State.Tests.Select(test => new ScheduleFilter(test))];

    public void AddFilter(ScheduleFilter filter) => Change(
        !ScheduleRules.Fits(Refusal.NotNull(filter).Test, Column(filter.FieldId).Source)
            ? throw Refusal.Argument("The field does not take this kind of filter, or this value.", nameof(filter))
        : GetFilterCount() == MostFilters ? throw Refusal.Operation($"A schedule has at most {MostFilters} filters.")
        : OfElements with { Tests = State.Tests.Add(filter.Test) });

    public void ClearFilters() => Change(OfElements with { Tests = [] });

    public bool CanSortByField(ScheduleFieldId fieldId) => Column(fieldId).Source.Parameter is not null;

    public int GetSortGroupFieldCount() => State.Sorts.Count;

    public IList<ScheduleSortGroupField> GetSortGroupFields() => [.. State.Sorts.Select(sort => new ScheduleSortGroupField(sort))];

    public void AddSortGroupField(ScheduleSortGroupField sortGroupField) => Change(
        !CanSortByField(Refusal.NotNull(sortGroupField).FieldId)
            ? throw Refusal.Argument("A schedule cannot be sorted by this field.", nameof(sortGroupField))
        : GetSortGroupFieldCount() == MostSorts ? throw Refusal.Operation($"A schedule is sorted by at most {MostSorts} fields.")
        : State with { Sorts = State.Sorts.Add(sortGroupField.Sort) });

    public void ClearSortGroupFields() => Change(State with { Sorts = [] });

    public void Dispose() { }

    internal void Change(ScheduleState changed) => item.Change(state => state.WithDetail(changed));

    private ScheduleColumn Column(ScheduleFieldId fieldId) => State.Column(Refusal.NotNull(fieldId).IntegerValue);
}
