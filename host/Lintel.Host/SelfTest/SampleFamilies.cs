#if !STAND_IN
using Autodesk.Revit.DB;
using Lintel.Host.Changes;
using Lintel.Host.Model;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.SelfTest;

/// <summary>Makes the sample's loadable families from Revit's own family templates, since Lintel can ship no family files.</summary>
internal static class SampleFamilies
{
    /// <summary>As Revit's English and Chinese content names them.</summary>
    private static readonly Dictionary<string, string[]> Templates = new()
    {
        ["OST_Doors"] = ["Metric Door.rft", "Door.rft", "公制门.rft"],
        ["OST_Windows"] = ["Metric Window.rft", "Window.rft", "公制窗.rft"],
        ["OST_Furniture"] = ["Metric Furniture.rft", "Furniture.rft", "公制家具.rft"],
        ["OST_StructuralColumns"] = ["Metric Structural Column.rft", "Structural Column.rft", "公制结构柱.rft"],
    };

    public static void Load(Bench bench, string category, IGrouping<string, JToken> types)
    {
        var family = bench.Document.Application.NewFamilyDocument(TemplateFor(bench.Document, category));
        try
        {
            using (var trial = new Trial(new OpenDocument(family), "Types"))
            {
                trial.InTransaction("Types", () =>
                {
                    // The templates of doors and windows have an opening. The others have no shape at all.
                    if (category is not ("OST_Doors" or "OST_Windows")) AddBlock(family);
                    foreach (var type in types) family.FamilyManager.NewType((string)type["name"]!);
                });
                trial.Keep();
            }

            var loaded = family.LoadFamily(bench.Document);
            bench.Edit(() => loaded.Name = types.Key);
        }
        finally
        {
            family.Close(false);
        }
    }

    private static string TemplateFor(Document project, string category)
    {
        var application = project.Application;
        var shared = Environment.GetFolderPath(Environment.SpecialFolder.CommonApplicationData);
        string[] folders =
            [application.FamilyTemplatePath, Path.Combine(shared, "Autodesk", $"RVT {application.VersionNumber}", "Family Templates")];
        return folders.Where(Directory.Exists)
            .SelectMany(folder => Templates[category]
                .SelectMany(name => Directory.EnumerateFiles(folder, name, SearchOption.AllDirectories)))
            .FirstOrDefault()
            ?? throw new FileNotFoundException($"Revit's family templates lack {Templates[category][0]}.");
    }

    /// <summary>Small enough to stand inside any wall, so that it bounds no room.</summary>
    private static void AddBlock(Document family)
    {
        const double half = 0.1;
        XYZ[] corners = [new(-half, -half, 0), new(half, -half, 0), new(half, half, 0), new(-half, half, 0), new(-half, -half, 0)];
        var (sides, profile) = (new CurveArray(), new CurveArrArray());
        foreach (var side in corners.Zip(corners.Skip(1), Line.CreateBound)) sides.Append(side);
        profile.Append(sides);
        family.FamilyCreate.NewExtrusion(true, profile, SketchPlane.Create(family, Plane.CreateByNormalAndOrigin(XYZ.BasisZ, XYZ.Zero)), 2);
    }
}
#endif
