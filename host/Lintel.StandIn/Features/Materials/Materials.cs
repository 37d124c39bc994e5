using System.Text.Json;
using static Autodesk.Revit.DB.BuiltInParameter;
using static Lintel.StandIn.ProjectJson;

namespace Lintel.StandIn;

internal sealed record MaterialLook(byte Red = 127, byte Green = 127, byte Blue = 127, int Transparency = 0, string Class = "")
{
    public bool ShadesAsRendered { get; init; }
}

internal sealed record Layer(double Width, MaterialFunctionAssignment Function, long Material);

/// <summary>Of a wall type from the outside in, and of others from the top down. The shells are the layers outside the core.</summary>
internal sealed record Layers(Layer[] All, int OuterShell, int InnerShell)
{
    public int Structural { get; init; } = -1;

    public int Variable { get; init; } = -1;

    public double Width => All.Sum(layer => layer.Width);
}

/// <summary>The one material of a family's type.</summary>
internal sealed record MadeOf(Item Material);

/// <summary>Materials, the layers of types, and how much of each material an element has.</summary>
internal sealed class Materials : Feature
{
    public static readonly ItemKind Kind = new(BuiltInCategory.OST_Materials, typeof(Material));

    private sealed record Given(GivenMaterial[] Materials, GivenType[]? Types = null);

    private sealed record GivenMaterial(string Name, string Class, int[] Color, int Transparency = 0);

    private sealed record GivenType(long Id, GivenLayer[]? Layers = null, string? Material = null);

    private sealed record GivenLayer(string Function, double Thickness, string? Material = null);

    public override string Key => "materials";

    public static Item Add(Model model, string name, MaterialLook look)
    {
        RequireFree(model, name);
        return model.Add(Kind, new ItemState { Name = name }.WithDetail(look));
    }

    public static bool IsFree(Model model, string name) =>
        !model.Items.Of(Kind).Any(other => other.Name.Equals(name, StringComparison.OrdinalIgnoreCase));

    /// <summary>A type of which the building gave only the thickness is one layer with no material.</summary>
    public static Layers? LayersOf(Item type) => type.State.Detail<Layers>()
        ?? (type.State.Thickness() is { } width ? new([new(width, MaterialFunctionAssignment.Structure, -1)], 0, 0) : null);

    public static void SetLayers(Item type, Layers layers)
    {
        var isResized = Math.Abs(layers.Width - (type.State.Thickness() ?? 0)) > Plan.Rounding;
        type.Change(state => state.WithDetail(layers));
        if (isResized && type.Is<WallType>()) Retyping.Resize(type, WALL_ATTR_WIDTH_PARAM, layers.Width);
        else if (isResized && type.Is<FloorType>()) Retyping.Resize(type, FLOOR_ATTR_DEFAULT_THICKNESS_PARAM, layers.Width);
        else foreach (var instance in type.Model.Items.ReferrersOf(type)) instance.Touch();
    }

    public static IEnumerable<Item> Of(Item item) => (item.State.Type ?? item).State is var type && type.Detail<MadeOf>() is { } solid
        ? solid.Material.Exists ? [solid.Material] : []
        : (type.Detail<Layers>()?.All ?? []).Select(layer => item.Model.Items.Find(layer.Material)).OfType<Item>().Distinct();

    /// <summary>A layer counts one face, and a family its whole surface, as in Revit's takeoffs.</summary>
    public static (double? Area, double? Volume) Amount(Item item, Item material)
    {
        if (item.State.Type is not { } type || !Of(item).Contains(material)) return (0, 0);
        if (type.State.Detail<Layers>() is not { } layers) return (Surface(item), Quantity.Read(item, HOST_VOLUME_COMPUTED));
        var own = layers.All.Where(layer => layer.Material == material.Id).ToList();
        var face = Quantity.Read(item, HOST_AREA_COMPUTED);
        return (face * own.Count, face * own.Sum(layer => layer.Width));
    }

    public override void Load(Model model, JsonElement? given)
    {
        if (Read<Given>(given) is not { } own) return;
        var named = Listed(own.Materials).Select(one => Add(model, one.Name, LookOf(one))).ToDictionary(item => item.Name);
        foreach (var type in Listed(own.Types))
        {
            var item = Part(model, type.Id);
            if (type.Material is { } name) item.Change(state => state.WithDetail(new MadeOf(Named(name))));
            if (type.Layers is null) continue;
            var all = Array.ConvertAll(Listed(type.Layers), layer => new Layer(
                BuildingValues.Feet(layer.Thickness),
                Option<MaterialFunctionAssignment>(layer.Function),
                layer.Material is null ? -1 : Named(layer.Material).Id));
            var core = all.Index().Where(one => one.Item.Function == MaterialFunctionAssignment.Structure).ToList();
            var layers = core.Count == 0 ? new Layers(all, 0, 0) : new(all, core[0].Index, all.Length - 1 - core[^1].Index);
            if (Math.Abs(layers.Width - item.State.Thickness() ?? 0) > Plan.Vertex)
            {
                throw new JsonException($"the layers of \"{item.Name}\" do not add up to its thickness");
            }

            item.Change(state => state.WithDetail(layers));
        }

        Item Named(string name) => named.GetValueOrDefault(name) ?? throw new JsonException($"there is no material \"{name}\"");
    }

    public override IEnumerable<Slot>? SlotsOf(ItemKind kind) => kind == Kind ? [Slots.Held(ALL_MODEL_DESCRIPTION)] : null;

    public override bool Rename(Item item, string name)
    {
        if (item.Kind != Kind) return false;
        if (!item.Name.Equals(name, StringComparison.OrdinalIgnoreCase)) RequireFree(item.Model, name);
        item.Change(state => state with { Name = name });
        return true;
    }

    private static MaterialLook LookOf(GivenMaterial given) => given.Color is [var red, var green, var blue]
        && given.Color.All(part => part is >= 0 and <= 255)
            ? new((byte)red, (byte)green, (byte)blue, given.Transparency, given.Class)
            : throw new JsonException($"the colour of \"{given.Name}\" is not three numbers up to 255");

    private static void RequireFree(Model model, string name)
    {
        if (string.IsNullOrWhiteSpace(Refusal.NotNull(name)) || !Naming.IsValid(name))
        {
            throw Refusal.Argument("The name is empty, or holds a prohibited character.", nameof(name));
        }
        if (!IsFree(model, name)) throw Refusal.Argument($"The name \"{name}\" is already in use.", nameof(name));
    }

    private static double? Surface(Item item) =>
        Shapes.OutlineOf(item)?.Loops is [var loop] && Shapes.HeightsOf(item.State, item.Kind) is { } heights
        && heights.Top > heights.Bottom
            ? 2 * Math.Abs(Plan.SignedArea(loop)) + Plan.Edges(loop).Sum(edge => edge.Length) * (heights.Top - heights.Bottom)
            : null;
}
