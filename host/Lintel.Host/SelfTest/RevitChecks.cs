using Autodesk.Revit.DB;
using Autodesk.Revit.DB.Events;
using Autodesk.Revit.DB.Structure;
using Lintel.Compiling;
using Lintel.Host.Model;
using Lintel.Host.Tools;
using Lintel.Scripting;

namespace Lintel.Host.SelfTest;

/// <summary>What a preview relies on, and what Revit's documentation leaves open. Each check leaves the project as it found it.</summary>
internal sealed class RevitChecks(Bench bench)
{
    private const string Group = "Revit";

    private readonly Document document = bench.Document;

    public IEnumerable<ISelfCheck> All() =>
    [
        new SelfCheck(Group, "a commit inside a group is heard, and the group's rollback takes it back", CommitIsHeard),
        new SelfCheck(Group, "a warning is collected, with no dialog", WarningIsCollected),
        new SelfCheck(Group, "an endless script is stopped", EndlessScriptStops),
        new SelfCheck(Group, "what a group's rollback reports", RollbackReports),
        new SelfCheck(Group, "whether a rollback frees its ids", IdsAfterRollback),
        new SelfCheck(Group, "what the Z of a new instance means", InstanceHeight),
    ];

    private Finding CommitIsHeard()
    {
        var (id, wasHeard) = AddLevelAndRollBack();
        return !wasHeard ? Finding.Failed("DocumentChanged did not list the new level, so previews miss changes.")
            : document.GetElement(id) is not null ? Finding.Failed("The new level outlived the rollback.")
            : Finding.Passed();
    }

    private Finding WarningIsCollected()
    {
        var type = new FilteredElementCollector(document).OfClass(typeof(WallType)).OfType<WallType>()
            .FirstOrDefault(each => each.Kind == WallKind.Basic);
        if (type is null) return Finding.Skipped("The scratch project has no wall type.");
        var level = Storeys.LowestFirst(document)[0];
        using var trial = bench.Try();
        trial.InTransaction("Overlapping walls", () =>
        {
            AddWall(0);
            AddWall(5);
        });
        return trial.Warnings.Count > 0 ? Finding.Passed(trial.Warnings[0].Message) : Finding.Failed("Overlapping walls raised none.");

        void AddWall(double x) =>
            Wall.Create(document, Line.CreateBound(new(x, -90, 0), new(x + 20, -90, 0)), type.Id, level.Id, 9, 0, false, false);
    }

    private Finding EndlessScriptStops()
    {
        var script = bench.Scripts.Of(ToolFile.Parse(System.Text.Encoding.UTF8.GetBytes("""
            {"format": 1, "name": "endless", "set": "self_test", "title": {"en": "Endless"}, "description": {"en": "Endless"},
             "effect": "read", "transaction": "host", "examples": [], "actions": [], "creates": [], "parameters": [], "oneOf": [],
             "script": "var end = DateTime.UtcNow.AddSeconds(20); while (DateTime.UtcNow < end) { } return 0;"}
            """)));
        try
        {
            using var watch = Watchdog.Watch(TimeSpan.FromMilliseconds(50), default);
            script.Run(document, new ScriptContext(document, new([]), false, (_, _) => Answer.Empty()), []);
            return Finding.Failed("It ran past its limit.");
        }
        catch (ScriptStoppedException)
        {
            return Finding.Passed();
        }
    }

    private Finding RollbackReports()
    {
        var heard = new List<string>();
        document.Application.DocumentChanged += Hear;
        try
        {
            AddLevelAndRollBack();
        }
        finally
        {
            document.Application.DocumentChanged -= Hear;
        }

        return Finding.Noted(string.Join("\n", heard));

        void Hear(object? sender, DocumentChangedEventArgs change) => heard.Add(
            $"{change.Operation}: {change.GetAddedElementIds().Count} added, {change.GetModifiedElementIds().Count} modified, "
            + $"{change.GetDeletedElementIds().Count} deleted; read-only meanwhile: {change.GetDocument().IsReadOnly}");
    }

    private Finding IdsAfterRollback() => Finding.Noted(
        AddLevelAndRollBack().Id == AddLevelAndRollBack().Id ? "The next element gets the same id." : "The next element gets a new id.");

    private Finding InstanceHeight()
    {
        var symbol = new FilteredElementCollector(document).OfCategory(BuiltInCategory.OST_Furniture).OfType<FamilySymbol>()
            .FirstOrDefault(each => each.IsActive);
        if (symbol is null) return Finding.Skipped("The scratch project has no furniture.");
        var level = Storeys.LowestFirst(document)[1];
        FamilyInstance? placed = null;
        using var trial = bench.Try();
        trial.InTransaction(
            "Furniture", () => placed = document.Create.NewFamilyInstance(new XYZ(0, -90, 1), symbol, level, StructuralType.NonStructural));
        return Finding.Noted($"Given Z = {FieldValue.Length(1)} and a level at {FieldValue.Length(level.Elevation)}, "
            + $"it stands at {FieldValue.Length(((LocationPoint)placed!.Location).Point.Z)}.");
    }

    private (ElementId Id, bool WasHeard) AddLevelAndRollBack()
    {
        var id = ElementId.InvalidElementId;
        using var trial = bench.Try();
        trial.InTransaction("Level", () => id = Level.Create(document, 500).Id);
        return (id, trial.Added.Contains(id));
    }
}
