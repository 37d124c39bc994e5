#nullable disable
namespace Autodesk.Revit.DB;

public partial class Material : Element
{
    internal Material(Item item) : base(item) { }

    public Color Color
    {
        get => new(Look.Red, Look.Green, Look.Blue);
        set => Look = Look with { Red = Refusal.NotNull(value).Red, Green = value.Green, Blue = value.Blue };
    }

    public int Transparency
    {
        get => Look.Transparency;
        set => Look = value is >= 0 and <= 100
            ? Look with { Transparency = value }
            : throw Refusal.Argument("A transparency is from 0 to 100.", nameof(value));
    }

    public bool UseRenderAppearanceForShading
    {
        get => Look.ShadesAsRendered;
        set => Look = Look with { ShadesAsRendered = value };
    }

    public string MaterialClass
    {
        get => Look.Class;
        set => Look = Look with { Class = Refusal.NotNull(value) };
    }

    private MaterialLook Look
    {
        get => State.Detail<MaterialLook>();
        set => Item.Change(state => state.WithDetail(value));
    }

    public static ElementId Create(Document document, string name) => ElementId.Of(Materials.Add(Model.ToEdit(document), name, new()));

    public Material Duplicate(string name) => (Material)Materials.Add(Item.Model, name, Look).Wrap();
}

public partial class Element
{
    /// <summary>Nothing is painted in the stand-in.</summary>
    public ICollection<ElementId> GetMaterialIds(bool returnPaintMaterials) => ElementId.Of(returnPaintMaterials ? [] : Materials.Of(Item));

    public double GetMaterialArea(ElementId materialId, bool usePaintMaterial) =>
        Item.Model.Require(materialId, nameof(materialId)) is var material && usePaintMaterial
            ? 0
            : Known(Materials.Amount(Item, material).Area, "area");

    public double GetMaterialVolume(ElementId materialId) =>
        Known(Materials.Amount(Item, Item.Model.Require(materialId, nameof(materialId))).Volume, "volume");
}

public partial class HostObjAttributes
{
    public CompoundStructure GetCompoundStructure() =>
        this is not (MEPCurveType or WallType { Kind: not WallKind.Basic }) && Materials.LayersOf(Item) is { } layers ? new(layers) : null;

    public void SetCompoundStructure(CompoundStructure compoundStructure) =>
        Materials.SetLayers(Item, Refusal.NotNull(compoundStructure).Layers is { Width: > 0 } layers
            && Array.TrueForAll(layers.All, CompoundStructure.IsSound)
                ? layers
                : throw Refusal.Argument("A layer is too thin, or a membrane has a thickness.", nameof(compoundStructure)));
}
