using System.Text.Json.Nodes;
using Autodesk.Revit.DB.Events;
using Autodesk.Revit.DB.Structure;

namespace Lintel.StandIn.Tests;

/// <summary>The building of cottage.json, opened afresh for each test, with ways to speak of it in millimetres.</summary>
public class Cottage : IFailuresPreprocessor
{
    internal const long Ground = 1, Upper = 2, GridA = 3, Brick = 10, Stud = 11, Slab = 12, DoorType = 13, UnusedDoorType = 14;
    internal const long DeskType = 15, ColumnType = 16, StoutColumnType = 17;
    internal const long SouthWall = 20, Partition = 21, Door = 22, Kitchen = 23, Study = 24, Desk = 25, Column = 26, Pipe = 27, Stair = 28;

    public Cottage() => Open(Json());

    internal Document Document { get; private set; } = null!;

    internal List<DocumentChangedEventArgs> Changes { get; } = [];

    /// <summary>Those of the last commit.</summary>
    internal List<FailureMessageAccessor> Failures { get; private set; } = [];

    FailureProcessingResult IFailuresPreprocessor.PreprocessFailures(FailuresAccessor failuresAccessor)
    {
        Failures = [.. failuresAccessor.GetFailureMessages()];
        return FailureProcessingResult.Continue;
    }

    internal static JsonNode Json() => JsonNode.Parse(typeof(Cottage).Assembly.GetManifestResourceStream("cottage.json")!)!;

    internal static JsonNode Part(JsonNode building, long id) => building["elements"]!.AsArray().Single(part => (long)part!["id"]! == id)!;

    internal static ElementId Id(long id) => new(id);

    internal static double Feet(double mm) => mm / 304.8;

    internal static XYZ At(double x, double y, double z = 0) => new(Feet(x), Feet(y), Feet(z));

    internal static (double, double, double) Mm(XYZ point) =>
        (Math.Round(point.X * 304.8), Math.Round(point.Y * 304.8), Math.Round(point.Z * 304.8));

    internal static long[] Numbers(IEnumerable<ElementId> ids) => [.. ids.Select(id => id.Value).Order()];

    internal static CurveLoop Loop(params XYZ[] corners) =>
        CurveLoop.Create([.. corners.Zip([.. corners[1..], corners[0]], Line.CreateBound)]);

    internal static CurveLoop Square(double corner, double side) =>
        Loop(At(corner, corner), At(corner + side, corner), At(corner + side, corner + side), At(corner, corner + side));

    internal void Open(JsonNode building)
    {
        Document = StandInRevit.Open(StandInRevit.NewApplication(), building.ToJsonString());
        Document.Application.DocumentChanged += (_, change) => Changes.Add(change);
    }

    internal Element Get(long id) => Document.GetElement(Id(id));

    internal T Get<T>(long id) where T : Element => Assert.IsAssignableFrom<T>(Get(id));

    internal FilteredElementCollector Collector() => new(Document);

    internal XYZ PointOf(long id) => ((LocationPoint)Get(id).Location).Point;

    /// <summary>As the project shows it, or null with no value.</summary>
    internal string? Shown(long id, BuiltInParameter parameter) => Get(id).get_Parameter(parameter).AsValueString();

    internal bool Set(long id, BuiltInParameter parameter, double mm) => Get(id).get_Parameter(parameter).Set(Feet(mm));

    internal void Move(long id, double x, double y, double z = 0) => ElementTransformUtils.MoveElement(Document, Id(id), At(x, y, z));

    internal long NewWall(XYZ start, XYZ end, long level = Ground) =>
        Wall.Create(Document, Line.CreateBound(start, end), Id(Brick), Id(level), Feet(2500), 0, false, false).Id.Value;

    internal long NewFloor(params CurveLoop[] profile) => Floor.Create(Document, profile, Id(Slab), Id(Ground)).Id.Value;

    internal long Place(long type, XYZ point, long host = -1, long level = Ground) =>
        Document.Create.NewFamilyInstance(point, Get<FamilySymbol>(type), Get(host), Get<Level>(level), StructuralType.NonStructural)
            .Id.Value;

    internal Transaction Begin(string name = "Edit")
    {
        var transaction = new Transaction(Document, name);
        transaction.Start();
        transaction.SetFailureHandlingOptions(transaction.GetFailureHandlingOptions().SetFailuresPreprocessor(this));
        return transaction;
    }

    internal TransactionStatus Try(Action edit, string name = "Edit")
    {
        using var transaction = Begin(name);
        edit();
        return transaction.Commit();
    }

    internal void Edit(Action edit, string name = "Edit") => Assert.Equal(TransactionStatus.Committed, Try(edit, name));

    internal T Edit<T>(Func<T> edit, string name = "Edit")
    {
        T result = default!;
        Edit(() => { result = edit(); }, name);
        return result;
    }

    /// <summary>All that the API tells of the model, as text.</summary>
    internal string Describe() => string.Join('\n', Collector().WhereElementIsViewIndependent().Select(element => string.Join(
        '|',
        [
            element.Id, element.Name, element.LevelId, element.get_BoundingBox(null)?.Min, element.get_BoundingBox(null)?.Max,
            (element as FamilySymbol)?.IsActive, (element as FamilyInstance)?.Room?.Id, (element as FamilyInstance)?.ToRoom?.Id,
            .. element.GetDependentElements(null),
            .. element.GetOrderedParameters().Select(parameter => parameter.AsValueString()),
        ])));
}
