#nullable disable
namespace Autodesk.Revit.DB;

public partial class Element : IDisposable
{
    private readonly Item item;

    internal Element(Item item) => this.item = item;

    public bool IsValidObject => item.Exists;

    public ElementId Id => new(Item.Id);

    public string UniqueId => $"{(Item.IsNew ? Item.Model.Episode : Item.Model.Guid)}-{Item.Id:x8}";

    public Document Document => Item.Model.Document;

    public Category Category => Category.Of(Item.Model, Item.Category);

    public virtual string Name
    {
        get => Item.Model.Circumstances.Readable(Item).Name;
        set => Naming.Rename(Item, value);
    }

    /// <summary>As in Revit, a beam has only its Reference Level parameter.</summary>
    public ElementId LevelId => ElementId.Of(Item.Category == BuiltInCategory.OST_StructuralFraming ? null : State.Level);

    public virtual Location Location =>
        Item.Kind.IsType || this is Family ? null
        : State.Axis is not null && this is not Grid ? new LocationCurve(Item)
        : State.Point is not null ? new LocationPoint(Item)
        : new Location(Item);

    public bool Pinned
    {
        get => State.IsPinned;
        set => Item.Change(state => Location is null
            ? throw Refusal.Operation($"{Item.Label} cannot be pinned.")
            : state with { IsPinned = value });
    }

    public bool ViewSpecific => State.OwnerView is not null;

    public ElementId OwnerViewId => ElementId.Of(State.OwnerView);

    public ElementId GroupId => ElementId.Of(State.Group);

    public ParameterSet Parameters => new(GetOrderedParameters());

    internal Item Item => item.Exists ? item : throw Refusal.InvalidObject();

    internal ItemState State => item.State;

    public static IDictionary<ElementId, ElementId> ChangeTypeId(Document document, ICollection<ElementId> elementIds, ElementId typeId)
    {
        var model = Model.ToEdit(document);
        var items = Refusal.NotNull(elementIds).Select(id => model.Require(id, nameof(elementIds))).ToList();
        var type = model.Require(typeId, nameof(typeId));
        if (items.FirstOrDefault(one => !Retyping.Fits(one, type)) is { } misfit)
        {
            throw Refusal.Argument($"\"{type.Name}\" is not a valid type for {misfit.Label}.", nameof(typeId));
        }

        foreach (var one in items) Retyping.ChangeType(one, type);
        return new Dictionary<ElementId, ElementId>();
    }

    /// <summary>Gives the id of an element that replaces this one, which never happens here.</summary>
    public ElementId ChangeTypeId(ElementId typeId)
    {
        if (!CanHaveTypeAssigned()) throw Refusal.Operation($"{Item.Label} cannot have a type.");
        ChangeTypeId(Document, [Id], typeId);
        return ElementId.InvalidElementId;
    }

    public ElementId GetTypeId() => ElementId.Of(State.Type);

    public bool CanHaveTypeAssigned() => Retyping.CanHaveType(Item);

    public bool IsValidType(ElementId typeId) => Item.Model.Find(typeId) is { } type && Retyping.Fits(Item, type);

    public ICollection<ElementId> GetValidTypes() =>
        ElementId.Of(CanHaveTypeAssigned() ? Item.Model.Items.Of(ItemKind.OfType(Item.Category)) : []);

    public IList<ElementId> GetDependentElements(ElementFilter filter) =>
        ElementId.Of(Deleting.WithDependants([Item]).Where(dependant => filter?.Passes(dependant) ?? true));

    public BoundingBoxXYZ get_BoundingBox(View A_0)
    {
        foreach (var feature in Feature.All)
        {
            if (feature.BoxOf(Item, A_0?.Item) is { } box) return box;
        }

        return Shapes.BoxOf(Item);
    }

    public Parameter get_Parameter(BuiltInParameter parameterId) => ParameterWith((long)parameterId);

    public Parameter get_Parameter(Definition definition) => ParameterWith(Refusal.NotNull(definition).Source.Id);

    public Parameter get_Parameter(Guid guid) => SharedParameterElement.Lookup(Document, guid) is { } shared
        ? ParameterWith(shared.Item.Id)
        : null;

    public Parameter LookupParameter(string name) => GetParameters(name).FirstOrDefault();

    public IList<Parameter> GetParameters(string name) =>
        [.. Slots.Named(Item, Refusal.NotNull(name)).Select(slot => new Parameter(item, slot))];

    public IList<Parameter> GetOrderedParameters() => [.. Slots.Of(Item).Select(slot => new Parameter(item, slot))];

    public void Dispose() { }

    /// <summary>For a property that has no way to say "no value".</summary>
    internal double Known(double? value, string what) =>
        value ?? throw Refusal.Lacks($"give the {what} of {Item.Label}, because it has no value");

    private Parameter ParameterWith(long id) => Slots.Find(Item, id) is { } slot ? new(item, slot) : null;
}
