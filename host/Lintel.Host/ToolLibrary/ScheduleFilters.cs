using Autodesk.Revit.DB;
using Lintel.Scripting;
using static Autodesk.Revit.DB.ScheduleFilterType;

namespace Lintel.ToolLibrary;

/// <summary>A schedule's filters, from a user's test and value and back into words.</summary>
internal static class ScheduleFilters
{
    private static readonly (string Key, ScheduleFilterType Type, string Words)[] Tests =
    [
        ("equals", Equal, "="), ("differs", NotEqual, "≠"), ("over", GreaterThan, ">"), ("under", LessThan, "<"),
        ("atLeast", GreaterThanOrEqual, "≥"), ("atMost", LessThanOrEqual, "≤"), ("contains", Contains, "contains"),
        ("begins", BeginsWith, "begins with"), ("filled", HasValue, "has a value"), ("empty", HasNoValue, "has no value"),
    ];

    public static ScheduleFilter Make(ViewSchedule schedule, ScheduleField field, Field by, string test, FieldValue? given)
    {
        var (definition, id, type) = (schedule.Definition, field.FieldId, Tests.First(one => one.Key == test).Type);
        var fits = type is HasValue or HasNoValue ? definition.CanFilterByValuePresence(id)
            : type is Contains or BeginsWith ? definition.CanFilterBySubstring(id)
            : definition.CanFilterByValue(id);
        if (!definition.CanFilter() || !fits) throw Unfit(field);
        if (type is HasValue or HasNoValue) return new(id, type);
        if (given is not { IsNone: false } value) throw new ToolException("The filter has no value to compare with.", "Give a value.");
        if (definition.CanFilterBySubstring(id)) return new(id, type, value.ToString());
        if (by.Kind is FieldKind.Integer or FieldKind.YesNo) return new(id, type, (int)value.Number);
        if (value.IsNumeric) return new(id, type, FilterRules.InRevitsUnit(schedule.Document, field.GetSpecTypeId(), value));

        // A level, a type or an option is filtered by its id, which an element that has it can tell.
        var all = new FilteredElementCollector(schedule.Document);
        if (by.Equals(Field.Level) && all.OfClass(typeof(Level)).FirstOrDefault(one => value.Matches(one.Name)) is { } level)
            return new(id, type, level.Id);
        var holder = new FilteredElementCollector(schedule.Document).OfCategoryId(definition.CategoryId).WhereElementIsNotElementType()
            .FirstOrDefault(element => by.Read(element).Matches(value))
            ?? throw new ToolException($"No element of this schedule has the {by.Name} \"{value}\".", "Check the value's spelling.");
        return by.ParameterOf(holder) is not { } held ? new(id, type, holder.GetTypeId())
            : held.StorageType == StorageType.Integer ? new(id, type, held.AsInteger())
            : new(id, type, held.AsElementId());
    }

    public static ToolException Unfit(ScheduleField field) =>
        new($"Revit cannot filter this schedule by {field.GetName()} in that way.", "Choose another test or another field.");

    public static string Describe(ViewSchedule schedule, ScheduleFilter filter)
    {
        var (document, field) = (schedule.Document, schedule.Definition.GetField(filter.FieldId));
        var value = filter.IsStringValue ? filter.GetStringValue()
            : filter.IsIntegerValue ? FieldValue.Of(filter.GetIntegerValue()).ToString()
            : filter.IsElementIdValue ? document.GetElement(filter.GetElementIdValue())?.Name
            : !filter.IsDoubleValue ? ""
            : UnitUtils.IsMeasurableSpec(field.GetSpecTypeId())
                ? UnitFormatUtils.Format(document.GetUnits(), field.GetSpecTypeId(), filter.GetDoubleValue(), false)
            : FieldValue.Of(filter.GetDoubleValue()).ToString();
        var words = Tests.FirstOrDefault(one => one.Type == filter.FilterType).Words ?? filter.FilterType.ToString();
        return $"{field.GetName()} {words} {value}".TrimEnd();
    }
}
