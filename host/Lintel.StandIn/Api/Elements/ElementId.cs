#nullable disable
using System.Globalization;

namespace Autodesk.Revit.DB;

public class ElementId(long id)
{
    public ElementId(BuiltInCategory categoryId) : this((long)categoryId) { }

    public ElementId(BuiltInParameter parameterId) : this((long)parameterId) { }

    public static ElementId InvalidElementId { get; } = new(-1);

    public long Value => id;

    public static bool operator ==(ElementId first, ElementId second) => first?.Value == second?.Value;

    public static bool operator !=(ElementId first, ElementId second) => first?.Value != second?.Value;

    public static bool operator <(ElementId elementId1, ElementId elementId2) => elementId1.Value < elementId2.Value;

    public static bool operator >(ElementId elementId1, ElementId elementId2) => elementId1.Value > elementId2.Value;

    public static bool operator <=(ElementId elementId1, ElementId elementId2) => elementId1.Value <= elementId2.Value;

    public static bool operator >=(ElementId elementId1, ElementId elementId2) => elementId1.Value >= elementId2.Value;

    public int Compare(ElementId id) => Value.CompareTo(Refusal.NotNull(id).Value);

    public override bool Equals(object obj) => obj is ElementId other && other.Value == Value;

    public override int GetHashCode() => Value.GetHashCode();

    public override string ToString() => Value.ToString(CultureInfo.InvariantCulture);

    internal static ElementId Of(Item item) => item is null ? InvalidElementId : new(item.Id);

    internal static List<ElementId> Of(IEnumerable<Item> items) => [.. items.Select(Of)];
}
