using static Autodesk.Revit.DB.BuiltInParameter;

namespace Lintel.StandIn;

/// <summary>What the application that made a direct shape wrote on it.</summary>
internal sealed record ShapeMaker(string Id, string Data);

/// <summary>A direct shape has no type, no level and no volume that the stand-in could give.</summary>
internal sealed class DirectShapes : Feature
{
    public override string Key => "directShapes";

    public override IEnumerable<Slot>? SlotsOf(ItemKind kind) =>
        kind.Class == typeof(DirectShape) ? Slots.Held(ALL_MODEL_MARK, ALL_MODEL_INSTANCE_COMMENTS, IFC_GUID) : null;

    public override bool Rename(Item item, string name)
    {
        if (item.Is<DirectShape>()) item.Change(state => state with { Name = Refusal.NotNull(name) });
        return item.Is<DirectShape>();
    }

    public override bool? TakesType(Item item, Item type) => item.Is<DirectShape>() ? false : null;
}
