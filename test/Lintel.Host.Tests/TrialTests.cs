using Autodesk.Revit.DB;
using Lintel.Host.Changes;
using Lintel.Host.Model;
using Lintel.StandIn;

namespace Lintel.Host.Tests;

/// <summary>The stand-in has no exporter, so no request can get this far.</summary>
public sealed class TrialTests
{
    private const string Empty = """{"title":"Empty","lengthUnit":"ft","levels":[],"grids":[],"types":[],"elements":[]}""";

    [Theory]
    [InlineData(false)]
    [InlineData(true)]
    public void Keep_AfterAnExporterChangedTheModel_KeepsOnlyTheStepsChanges(bool exportsInTransaction)
    {
        var document = StandInRevit.Open(StandInRevit.NewApplication(), Empty);
        using var trial = new Trial(new OpenDocument(document), "Change and export");
        AddLevel(1);
        if (exportsInTransaction) trial.InTransaction("Export", Export);
        else Export();
        AddLevel(3);
        trial.Keep();

        var levels = new FilteredElementCollector(document).OfClass(typeof(Level)).Cast<Level>().ToList();
        Assert.Equal([1, 3], levels.Select(level => level.Elevation));
        Assert.Equal(levels.Select(level => level.Id).ToHashSet(), trial.Touched);

        void AddLevel(double elevation) => trial.InTransaction("Level", () => Level.Create(document, elevation));

        void Export() => trial.TakenBack(() => AddLevel(2));
    }
}
