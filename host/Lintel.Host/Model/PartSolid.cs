using Autodesk.Revit.DB;
using Lintel.Host.Rpc;
using Lintel.ToolLibrary;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.Model;

// These are written to the wire as they stand, in mm; web/src/bridge/solid.ts describes them.

internal sealed record SolidPiece(BooleanOperationsType Operation, double[] Base, double? Height, double[][][] Loops);

internal sealed record SolidMesh(IReadOnlyList<double> Points, IReadOnlyList<int> Triangles);

/// <summary>The stand-in knows only how a solid was constructed. Revit gives its own triangles and volume.</summary>
internal sealed record MadeSolid(IReadOnlyList<SolidPiece>? Construction, SolidMesh? Mesh, double? Volume)
{
    public static double[] InMillimetres(params double[] feet) => [.. feet.Select(PartElement.InMillimetres)];
}

/// <summary>A part as it was described, and as it came out.</summary>
internal sealed class PartSolid(string description, MadeSolid made)
{
    [JsonIgnore]
    public string Description => description;

    /// <summary>The same for two runs that made the same solid. Revit does not promise the same triangles twice.</summary>
    [JsonIgnore]
    public string Signature => description + Wire.Write(made with { Mesh = null });

    public JRaw Part => new(description);

    public MadeSolid Made => made;

    /// <summary>Null for what is no part.</summary>
    public static PartSolid? Of(Element element, IRevitWindow window) =>
        element is DirectShape shape && PartElement.DescriptionOf(shape) is { } part ? new(Wire.Write(part), window.SolidOf(shape)) : null;
}
