#nullable disable
namespace Autodesk.Revit.DB;

public partial class DirectShape : Element
{
    internal DirectShape(Item item) : base(item) { }

    public string ApplicationId
    {
        get => Maker.Id;
        set => Item.Change(state => state.WithDetail(Maker with { Id = Refusal.NotNull(value) }));
    }

    public string ApplicationDataId
    {
        get => Maker.Data;
        set => Item.Change(state => state.WithDetail(Maker with { Data = Refusal.NotNull(value) }));
    }

    private ShapeMaker Maker => State.Detail<ShapeMaker>() ?? new("", "");

    public static DirectShape CreateElement(Document document, ElementId categoryId)
    {
        var model = Model.ToEdit(document);
        var category = (BuiltInCategory)Refusal.NotNull(categoryId).Value;
        return Category.Of(model, category) is { CategoryType: CategoryType.Model } && category != BuiltInCategory.OST_Rooms
            ? new(model.Add(new ItemKind(category, typeof(DirectShape)), new ItemState()))
            : throw Refusal.Argument("The category may not be used for a DirectShape.", nameof(categoryId));
    }

    public void SetName(string name) => Item.Change(state => state with { Name = Refusal.NotNull(name) });

    public void SetShape(IList<GeometryObject> pGeomArr)
    {
        if (Refusal.NotNull(pGeomArr) is not [Solid { Construction: { } built }])
        {
            throw Refusal.Lacks("give a DirectShape anything but one solid that was extruded or revolved");
        }

        Item.Change(state => state.WithDetail(built) with { Outline = built.Outline(), Heights = built.Heights(), Footprint = null });
    }
}
