#nullable disable
namespace Autodesk.Revit.DB;

public enum MaterialFunctionAssignment
{
    None = 0,
    Structure = 1,
    Substrate = 2,
    Insulation = 3,
    Finish1 = 4,
    Finish2 = 5,
    Membrane = 100,
    StructuralDeck = 200,
}

public enum ShellLayerType
{
    Interior = 0,
    Exterior = 1,
}

public partial class CompoundStructureLayer(double width, MaterialFunctionAssignment function, ElementId materialId)
{
    public double Width { get; set; } = width;

    public MaterialFunctionAssignment Function { get; set; } = function;

    public ElementId MaterialId { get; set; } = Refusal.NotNull(materialId);
}

/// <summary>A copy, as in Revit: a change reaches the type only through <c>SetCompoundStructure</c>.</summary>
public partial class CompoundStructure
{
    internal CompoundStructure(Layers layers) => Layers = layers;

    public int LayerCount => Layers.All.Length;

    public int StructuralMaterialIndex
    {
        get => Layers.Structural;
        set => Layers = value == -1 || IsCoreLayer(value)
            ? Layers with { Structural = value }
            : throw Refusal.Argument("Only a core layer can give the structural material.", nameof(value));
    }

    public int VariableLayerIndex
    {
        get => Layers.Variable;
        set => Layers = Layers with { Variable = value == -1 ? value : Index(value) };
    }

    internal Layers Layers { get; private set; }

    public static double GetMinimumLayerThickness() => Plan.ShortCurve;

    public double GetWidth() => Layers.Width;

    /// <summary>The stand-in's layers all run from bottom to top.</summary>
    public bool IsVerticallyHomogeneous() => true;

    public IList<CompoundStructureLayer> GetLayers() =>
        [.. Layers.All.Select(layer => new CompoundStructureLayer(layer.Width, layer.Function, new(layer.Material)))];

    /// <summary>As in Revit, all of them become core layers, and none is the structural or the variable one.</summary>
    public void SetLayers(IList<CompoundStructureLayer> layers) =>
        Layers = new([.. Refusal.NotEmpty(layers).Select(layer => new Layer(layer.Width, layer.Function, layer.MaterialId.Value))], 0, 0);

    public bool IsCoreLayer(int layerIdx) => Index(layerIdx) >= Layers.OuterShell && layerIdx < LayerCount - Layers.InnerShell;

    public int GetNumberOfShellLayers(ShellLayerType shellLayerType) =>
        shellLayerType == ShellLayerType.Exterior ? Layers.OuterShell : Layers.InnerShell;

    public void SetNumberOfShellLayers(ShellLayerType shellLayerType, int numLayers)
    {
        if (numLayers < 0) throw Refusal.OutOfRange("The number of shell layers is negative.", nameof(numLayers));
        var layers = shellLayerType == ShellLayerType.Exterior
            ? Layers with { OuterShell = numLayers }
            : Layers with { InnerShell = numLayers };
        Layers = layers.OuterShell + layers.InnerShell < LayerCount
            ? layers
            : throw Refusal.Inconsistent("There must be a core layer.", nameof(numLayers));
    }

    public void SetLayerWidth(int layerIdx, double width) => Change(layerIdx, layer => IsSound(layer with { Width = width })
        ? layer with { Width = width }
        : throw Refusal.Argument("The layer cannot have that width.", nameof(width)));

    public void SetMaterialId(int layerIdx, ElementId materialId) =>
        Change(layerIdx, layer => layer with { Material = Refusal.NotNull(materialId).Value });

    public void SetLayerFunction(int layerIdx, MaterialFunctionAssignment function) =>
        Change(layerIdx, layer => layer with { Function = function });

    public bool DeleteLayer(int layerIdx)
    {
        var (all, outer, inner) = Layers;
        if (IsCoreLayer(layerIdx) && outer + inner + 1 == LayerCount)
        {
            throw Refusal.Argument("The only core layer cannot be deleted.", nameof(layerIdx));
        }

        Layers = new(
            [.. all.Where((_, at) => at != layerIdx)],
            layerIdx < outer ? outer - 1 : outer,
            layerIdx >= all.Length - inner ? inner - 1 : inner)
        {
            Structural = After(Layers.Structural),
            Variable = After(Layers.Variable),
        };
        return true;

        int After(int index) => index == layerIdx ? -1 : index > layerIdx ? index - 1 : index;
    }

    internal static bool IsSound(Layer layer) =>
        layer.Function == MaterialFunctionAssignment.Membrane ? layer.Width == 0 : layer.Width >= Plan.ShortCurve;

    private int Index(int layerIdx) =>
        (uint)layerIdx < LayerCount ? layerIdx : throw Refusal.OutOfRange("There is no such layer.", nameof(layerIdx));

    private void Change(int layerIdx, Func<Layer, Layer> change)
    {
        Layer[] all = [.. Layers.All];
        all[Index(layerIdx)] = change(all[layerIdx]);
        Layers = Layers with { All = all };
    }
}
