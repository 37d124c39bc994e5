#nullable disable
using System.Collections;

namespace Autodesk.Revit.DB;

public static partial class JoinGeometryUtils
{
    public static bool AreElementsJoined(Document document, Element firstElement, Element secondElement) =>
        Joins.Are(In(document, firstElement), In(document, secondElement));

    public static ICollection<ElementId> GetJoinedElements(Document document, Element element) =>
        ElementId.Of(Joins.CutsOf(In(document, element)).Keys.Where(other => Joins.Are(element.Item, other)));

    public static bool IsCuttingElementInJoin(Document document, Element firstElement, Element secondElement) =>
        AreElementsJoined(document, firstElement, secondElement)
            ? Joins.CutsOf(firstElement.Item)[secondElement.Item]
            : throw Refusal.Argument("The elements are not joined.", nameof(secondElement));

    public static void JoinGeometry(Document document, Element firstElement, Element secondElement) =>
        Joins.Join(In(document, firstElement), In(document, secondElement));

    public static void SwitchJoinOrder(Document document, Element firstElement, Element secondElement) =>
        Joins.Set(In(document, firstElement), In(document, secondElement), !IsCuttingElementInJoin(document, firstElement, secondElement));

    public static void UnjoinGeometry(Document document, Element firstElement, Element secondElement)
    {
        IsCuttingElementInJoin(document, firstElement, secondElement);
        Joins.Set(firstElement.Item, secondElement.Item, null);
    }

    private static Item In(Document document, Element element) => Refusal.NotNull(document).IsFamilyDocument
        ? throw Refusal.Argument("The document is not a project.", nameof(document))
        : document.Model.Require(element, nameof(element));
}

public partial class ElementArray : APIObject, IEnumerable
{
    private readonly Item[] items;

    internal ElementArray(Item[] items) => this.items = items;

    public int Size => items.Length;

    public bool IsEmpty => Size == 0;

    public IEnumerator GetEnumerator() => items.Select(item => item.Wrap()).GetEnumerator();
}

public partial class LocationCurve
{
    public ElementArray get_ElementsAtJoin(int end) =>
        Item.Is<Wall>() ? new(Joins.AtEnd(Item, end)) : throw Refusal.Lacks("say what meets the ends of anything but a wall");
}

public partial class Wall
{
    /// <summary>The left of its line, since no wall is flipped.</summary>
    public XYZ Orientation => State.Axis?.Left ?? throw Refusal.Lacks($"say which way {Item.Label} faces, because it has no straight line");
}

public partial class FamilyInstance
{
    public XYZ FacingOrientation => State.Point is null
        ? throw Refusal.Lacks($"say which way {Item.Label} faces, because it has no point")
        : Turned(XYZ.BasisY);
}
