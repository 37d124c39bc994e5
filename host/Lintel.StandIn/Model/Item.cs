using System.Reflection;
using Autodesk.Revit.DB.Architecture;
using Autodesk.Revit.DB.Mechanical;
using Autodesk.Revit.DB.Plumbing;

namespace Lintel.StandIn;

/// <summary>An element as the model keeps it. <see cref="Element"/> is only a wrapper round one, as it is in Revit.</summary>
internal sealed class Item(Model model, long id, ItemKind kind)
{
    /// <summary>It was made since the model was opened.</summary>
    public bool IsNew { get; init; }

    public Model Model => model;

    public long Id => id;

    public ItemKind Kind => kind;

    public BuiltInCategory Category => kind.Category;

    /// <summary>Null once it is deleted, or its creation is undone.</summary>
    public ItemState? Current { get; set; }

    public bool Exists => Current is not null && model.IsOpen;

    public ItemState State => Exists ? Current! : throw Refusal.InvalidObject();

    /// <summary>An instance goes by its type's name, unless it has one of its own, as a view does.</summary>
    public string Name => State.Name.Length > 0 ? State.Name : State.Type?.State.Name ?? "";

    public string Label => $"{CategoryNames.All.GetValueOrDefault(Category, "Family")} {id}";

    public bool Is<T>() where T : Element => kind.Class == typeof(T);

    public void Change(Func<ItemState, ItemState> change) => model.Write(this, change(State));

    /// <summary>Reports it as modified, for a change that it only follows.</summary>
    public void Touch() => model.Write(this, State);

    /// <summary>A new wrapper each time, so that code which compares elements by reference fails here as it would in Revit.</summary>
    public Element Wrap() => kind.Class.Name switch
    {
        nameof(Level) => new Level(this),
        nameof(Grid) => new Grid(this),
        nameof(Wall) => new Wall(this),
        nameof(WallType) => new WallType(this),
        nameof(Floor) => new Floor(this),
        nameof(FloorType) => new FloorType(this),
        nameof(Ceiling) => new Ceiling(this),
        nameof(CeilingType) => new CeilingType(this),
        nameof(RoofBase) => new RoofBase(this),
        nameof(RoofType) => new RoofType(this),
        nameof(Room) => new Room(this),
        nameof(Pipe) => new Pipe(this),
        nameof(PipeType) => new PipeType(this),
        nameof(Duct) => new Duct(this),
        nameof(DuctType) => new DuctType(this),
        nameof(Family) => new Family(this),
        nameof(FamilySymbol) => new FamilySymbol(this),
        nameof(FamilyInstance) => new FamilyInstance(this),
        nameof(ElementType) => new ElementType(this),
        nameof(Element) => new Element(this),
        _ => (Element)Activator.CreateInstance(kind.Class, BindingFlags.Instance | BindingFlags.NonPublic, null, [this], null)!,
    };
}
