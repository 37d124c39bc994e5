using Autodesk.Revit.DB;
using Newtonsoft.Json.Linq;

namespace Lintel.Host.SelfTest;

#if STAND_IN
/// <summary>What the self-test does with parts of the API that the stand-in lacks.</summary>
internal static class RevitOnly
{
    public static void AddTypes(Bench bench, string category, IReadOnlyList<JToken> types) =>
        throw new NotSupportedException("Studio's stand-in for Revit cannot make their types.");

    public static Element NewRoom(Level level, XYZ at) =>
        throw new NotSupportedException("Studio's stand-in for Revit cannot make a room.");

    public static Finding BorrowingAfterRollback(IScratchProjects projects) => Finding.Skipped("Studio has no central models.");
}
#else
/// <summary>What the self-test does with parts of the API that the stand-in lacks.</summary>
internal static class RevitOnly
{
    public static void AddTypes(Bench bench, string category, IReadOnlyList<JToken> types)
    {
        if (category is "OST_Walls" or "OST_Floors") AddLayeredTypes(bench, category == "OST_Walls", types);
        else foreach (var family in types.GroupBy(type => (string)type["family"]!)) SampleFamilies.Load(bench, category, family);
    }

    public static Element NewRoom(Level level, XYZ at) => level.Document.Create.NewRoom(level, new UV(at.X, at.Y));

    /// <summary>It needs a central model, which it saves in a temporary folder.</summary>
    public static Finding BorrowingAfterRollback(IScratchProjects projects)
    {
        var folder = Directory.CreateDirectory(Path.Combine(Path.GetTempPath(), $"lintel-{Rpc.Hashes.NewName()}"));
        var document = projects.Create();
        try
        {
            var (open, id) = (new Model.OpenDocument(document), ElementId.InvalidElementId);
            using (var trial = new Changes.Trial(open, "Level"))
            {
                trial.InTransaction("Level", () => id = Level.Create(document, 50).Id);
                trial.Keep();
            }

            document.EnableWorksharing("Levels", "Model");
            var saving = new SaveAsOptions();
            saving.SetWorksharingOptions(new WorksharingSaveAsOptions { SaveAsCentral = true });
            document.SaveAs(Path.Combine(folder.FullName, "Central.rvt"), saving);
            WorksharingUtils.RelinquishOwnership(document, new RelinquishOptions(true), new TransactWithCentralOptions());
            var (before, during) = (Owner(), CheckoutStatus.NotOwned);
            using (var trial = new Changes.Trial(open, "Borrow"))
            {
                trial.InTransaction("Borrow", () => ((Level)document.GetElement(id)).Elevation += 1);
                during = Owner();
            }

            return Finding.Noted($"Before an edit: {before}. After it: {during}. After the rollback: {Owner()}.");

            CheckoutStatus Owner() => WorksharingUtils.GetCheckoutStatus(document, id);
        }
        catch (Autodesk.Revit.Exceptions.ApplicationException error)
        {
            return Finding.Skipped($"No central model could be made: {error.Message}");
        }
        finally
        {
            projects.Close(document);
            try
            {
                folder.Delete(recursive: true);
            }
            catch (Exception error) when (error is IOException or UnauthorizedAccessException)
            {
                // Revit may hold a log there until it exits, and the finding stands.
            }
        }
    }

    private static void AddLayeredTypes(Bench bench, bool areWalls, IReadOnlyList<JToken> types)
    {
        var first = new FilteredElementCollector(bench.Document).WhereElementIsElementType()
            .OfCategory(areWalls ? BuiltInCategory.OST_Walls : BuiltInCategory.OST_Floors).OfType<HostObjAttributes>()
            .FirstOrDefault(type => type is FloorType or WallType { Kind: WallKind.Basic })
            ?? throw new NotSupportedException("a new project has no type to copy.");
        bench.Edit(() =>
        {
            foreach (var type in types)
            {
                // The project's own type becomes the first of the sample's, so that it is not left over.
                var made = type == types[0] ? first : (HostObjAttributes)first.Duplicate((string)type["name"]!);
                if (type == types[0]) made.Name = (string)type["name"]!;
                var thickness = type["builtIn"]![areWalls ? "WALL_ATTR_WIDTH_PARAM" : "FLOOR_ATTR_DEFAULT_THICKNESS_PARAM"];
                var layers = CompoundStructure.CreateSingleLayerCompoundStructure(
                    MaterialFunctionAssignment.Structure, SampleBuilding.Feet(thickness), ElementId.InvalidElementId);
                if (!areWalls) layers.EndCap = EndCapCondition.NoEndCap;
                made.SetCompoundStructure(layers);
            }
        });
    }
}
#endif
