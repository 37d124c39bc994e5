using Autodesk.Revit.DB;
using Lintel.Host.Model;
using Lintel.ToolLibrary;

namespace Lintel.Addin.Window;

/// <summary>Revit's own triangles and volume of a part, for the preview.</summary>
internal static class Meshes
{
    /// <summary>So that a part fits in a page of changes.</summary>
    private const int MostTriangles = 4000;

    private static readonly double[] LevelsOfDetail = [0.8, 0.4, 0];

    public static MadeSolid Of(DirectShape part)
    {
        var solids = PartElement.SolidsOf(part).ToList();
        var mesh = LevelsOfDetail.Select(detail => Triangulate(solids, detail)).FirstOrDefault(one => one is not null);
        return new(Construction: null, mesh, Math.Round(solids.Sum(solid => solid.Volume) * Math.Pow(304.8, 3), 1));
    }

    /// <summary>Whole shells, since faces triangulated one by one need not meet. Null if it is too fine, or Revit cannot.</summary>
    private static SolidMesh? Triangulate(List<Solid> solids, double detail)
    {
        var (points, triangles) = (new List<double>(), new List<int>());
        using var controls = new SolidOrShellTessellationControls { LevelOfDetail = detail };
        try
        {
            foreach (var solid in solids)
            {
                using var shells = SolidUtils.TessellateSolidOrShell(solid, controls);
                for (var at = 0; at < shells.ShellComponentCount; at++)
                {
                    var (shell, first) = (shells.GetShellComponent(at), points.Count / 3);
                    if (triangles.Count / 3 + shell.TriangleCount > MostTriangles) return null;
                    points.AddRange(Enumerable.Range(0, shell.VertexCount).Select(shell.GetVertex)
                        .SelectMany(point => MadeSolid.InMillimetres(point.X, point.Y, point.Z))
                        .Select(coordinate => Math.Round(coordinate, 3)));
                    foreach (var triangle in Enumerable.Range(0, shell.TriangleCount).Select(shell.GetTriangle))
                    {
                        triangles.AddRange([first + triangle.VertexIndex0, first + triangle.VertexIndex1, first + triangle.VertexIndex2]);
                    }
                }
            }
        }
        catch (Autodesk.Revit.Exceptions.ApplicationException)
        {
            return null;
        }

        return new(points, triangles);
    }
}
