#nullable disable
namespace Autodesk.Revit.DB;

public partial class HostObject : Element
{
    internal HostObject(Item item) : base(item) { }

    public IList<ElementId> FindInserts(
        bool addRectOpenings, bool includeShadows, bool includeEmbeddedWalls, bool includeSharedEmbeddedInserts) =>
        ElementId.Of(Item.Model.Items.HostedBy(Item).Where(hosted => hosted.Kind.IsOpening));
}

public partial class Wall : HostObject
{
    internal Wall(Item item) : base(item) { }

    public WallType WallType
    {
        get => State.Type?.Wrap() as WallType;
        set => ChangeTypeId(Refusal.NotNull(value).Id);
    }

    public double Width => Known(State.Thickness(), "width");

    /// <summary>Revit takes its default type and a height that it does not document. This takes the first basic type, and 10 ft.</summary>
    public static Wall Create(Document document, Curve curve, ElementId levelId, bool structural)
    {
        var type = new FilteredElementCollector(document).OfClass(typeof(WallType)).Cast<WallType>().First(one => one.Kind == WallKind.Basic);
        return Create(document, curve, type.Id, levelId, 10, 0, false, structural);
    }

    public static Wall Create(
        Document document, Curve curve, ElementId wallTypeId, ElementId levelId, double height, double offset, bool flip, bool structural)
    {
        var model = Model.ToEdit(document);
        var (type, level) = (model.Require<WallType>(wallTypeId, nameof(wallTypeId)), model.Require<Level>(levelId, nameof(levelId)));
        return (Wall)Creating.Wall(Refusal.NotNull(curve).Segment, type, level, height, offset, structural).Wrap();
    }
}

public partial class WallType : HostObjAttributes
{
    internal WallType(Item item) : base(item) { }

    public double Width => Known(State.Thickness(), "width");

    /// <summary>A building tells the kind only by the name of the system family.</summary>
    public WallKind Kind =>
        FamilyName switch { "Curtain Wall" => WallKind.Curtain, "Stacked Wall" => WallKind.Stacked, _ => WallKind.Basic };

    public WallFunction Function
    {
        get => (WallFunction)Known(State.Value(BuiltInParameter.FUNCTION_PARAM) as int?, "function");
        set => get_Parameter(BuiltInParameter.FUNCTION_PARAM).Set((int)value);
    }
}

public partial class CeilingAndFloor : HostObject
{
    internal CeilingAndFloor(Item item) : base(item) { }
}

public partial class Floor : CeilingAndFloor
{
    internal Floor(Item item) : base(item) { }

    public FloorType FloorType
    {
        get => State.Type?.Wrap() as FloorType;
        set => ChangeTypeId(Refusal.NotNull(value).Id);
    }

    public static Floor Create(Document document, IList<CurveLoop> profile, ElementId floorTypeId, ElementId levelId) =>
        Create(document, profile, floorTypeId, levelId, false, null, 0);

    public static Floor Create(
        Document document,
        IList<CurveLoop> profile,
        ElementId floorTypeId,
        ElementId levelId,
        bool isStructural,
        Line slopeArrow,
        double slope)
    {
        if (slopeArrow is not null) throw Refusal.Lacks("make a sloped floor");
        var model = Model.ToEdit(document);
        var (type, level) = (model.Require<FloorType>(floorTypeId, nameof(floorTypeId)), model.Require<Level>(levelId, nameof(levelId)));
        return (Floor)Creating.Floor(profile, type, level, isStructural).Wrap();
    }
}

public partial class FloorType : HostObjAttributes
{
    internal FloorType(Item item) : base(item) { }
}

public partial class Ceiling : CeilingAndFloor
{
    internal Ceiling(Item item) : base(item) { }
}

public partial class CeilingType : HostObjAttributes
{
    internal CeilingType(Item item) : base(item) { }
}

public partial class RoofBase : HostObject
{
    internal RoofBase(Item item) : base(item) { }
}

public partial class FootPrintRoof : RoofBase
{
    internal FootPrintRoof(Item item) : base(item) { }
}

public partial class RoofType : HostObjAttributes
{
    internal RoofType(Item item) : base(item) { }
}
