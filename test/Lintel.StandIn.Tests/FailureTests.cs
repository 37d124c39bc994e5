using static Autodesk.Revit.DB.BuiltInFailures;

namespace Lintel.StandIn.Tests;

/// <summary>Each failure is the member of <c>BuiltInFailures</c> that it is listed with.</summary>
public class FailureTests : Cottage
{
    private static readonly Dictionary<string, (FailureDefinitionId? Warning, Action<Cottage> Act)> Commits = new()
    {
        ["a door's mark again"] = (GeneralFailures.DuplicateValue, c => Mark(c, c.Place(DoorType, At(2000, 0), SouthWall))),
        ["a door's mark on a desk"] = (null, c => Mark(c, Desk)),
        ["a room's number again"] = (GeneralFailures.DuplicateValue, c => c.Get<SpatialElement>(Study).Number = "101"),
        ["a desk on a desk"] = (OverlapFailures.DuplicateInstances, c => c.Place(DeskType, At(2000, 2000))),
        ["a wall in a wall"] = (OverlapFailures.WallsOverlap, c => c.NewWall(At(9000, 50), At(7000, 50))),
        ["a wall that goes on from a wall"] = (null, c => c.NewWall(At(8000, 0), At(9000, 0))),
        ["a wall face to face with a wall"] = (null, c => c.NewWall(At(0, 200), At(3000, 200))),
        ["a wall across a wall"] = (null, c => c.NewWall(At(1000, -1000), At(1000, 1000))),
        ["a wall above a wall"] = (null, c => c.NewWall(At(0, 0), At(8000, 0), Upper)),
        ["a floor on a floor"] = (OverlapFailures.FloorsOverlap, c => _ = (c.NewFloor(Square(0, 1000)), c.NewFloor(Square(0, 1000)))),
        ["a floor in a floor's hole"] = (null, c => _ = (c.NewFloor(Square(0, 3000), Square(1000, 1000)), c.NewFloor(Square(1000, 1000)))),
    };

    private static readonly Dictionary<string, (FailureDefinitionId Error, Action<Cottage> Act)> RollsBack = new()
    {
        ["a door past its wall's end"] = (CutFailures.InstanceNotCuttingAnything, c => c.Move(Door, 0, 3000)),
        ["a door above its wall"] = (CutFailures.InstanceNotCuttingAnything, c => c.Set(Door, INSTANCE_SILL_HEIGHT_PARAM, 2600)),
        ["a wall that ends before its door"] = (
            CutFailures.InstanceNotCuttingAnything,
            c => ((LocationCurve)c.Get(Partition).Location).Curve = Line.CreateBound(At(4000, 0), At(4000, 1000))),
        ["a wall's base above its top"] = (WallFailures.WallNegativeHeight, c => c.Set(SouthWall, WALL_BASE_OFFSET, 3000)),
        ["a top level lowered onto a wall's base"] = (WallFailures.WallNegativeHeight, c => c.Set(Upper, LEVEL_ELEV, 100)),
        ["a column of no height"] = (ColumnFailures.ColumnTopBelowBaseError, c => c.Set(Column, FAMILY_TOP_LEVEL_OFFSET_PARAM, -3000)),
    };

    public static TheoryData<string> Accepted => [.. Commits.Keys];

    public static TheoryData<string> Rejected => [.. RollsBack.Keys];

    [Theory]
    [MemberData(nameof(Accepted))]
    public void Commit_WithAtMostAWarning_Stands(string edit)
    {
        var (warning, act) = Commits[edit];
        Edit(() => act(this));
        Assert.Same(warning, Failures.SingleOrDefault()?.GetFailureDefinitionId());
        Assert.Same(warning, Document.GetWarnings().SingleOrDefault()?.GetFailureDefinitionId());
    }

    [Theory]
    [MemberData(nameof(Rejected))]
    public void Commit_WithAnError_ReturnsRolledBackWithoutThrowing(string edit)
    {
        var (before, (error, act)) = (Describe(), RollsBack[edit]);
        Assert.Equal(TransactionStatus.RolledBack, Try(() => act(this)));
        Assert.Same(error, Assert.Single(Failures).GetFailureDefinitionId());
        Assert.Equal(before, Describe());
    }

    [Fact]
    public void Commit_OverFaultsThatTheBuildingCameWith_RaisesNothing()
    {
        var building = Json();
        Part(building, Door)["location"]!["point"]![1] = 9000;
        Part(building, SouthWall)["builtIn"]!["WALL_USER_HEIGHT_PARAM"] = 0;
        Open(building);
        var twin = Edit(() => NewWall(At(4000, 0), At(4000, 4000)));
        Assert.Equal([Partition, twin], Numbers(Assert.Single(Failures).GetFailingElementIds()));

        Edit(() => ElementTransformUtils.MoveElements(Document, [Id(SouthWall), Id(Partition), Id(twin)], At(100, 100)));
        Assert.Empty(Failures);
    }

    [Theory]
    [InlineData(FailureProcessingResult.Continue, TransactionStatus.Committed)]
    [InlineData(FailureProcessingResult.ProceedWithCommit, TransactionStatus.Committed)]
    [InlineData(FailureProcessingResult.ProceedWithRollBack, TransactionStatus.RolledBack)]
    [InlineData(FailureProcessingResult.WaitForUserInput, TransactionStatus.RolledBack)]
    public void FailuresProcessing_ItsResult_DecidesTheCommit(FailureProcessingResult result, TransactionStatus status)
    {
        FailuresAccessor? kept = null;
        Document.Application.FailuresProcessing += (_, failures) =>
        {
            (kept = failures.GetFailuresAccessor()).DeleteAllWarnings();
            Assert.Throws<Autodesk.Revit.Exceptions.ModificationForbiddenException>(() => Document.Delete(Id(Desk)));
            failures.SetProcessingResult(result);
        };
        Assert.Equal(status, Try(() => Place(DeskType, At(2000, 2000))));
        Assert.Throws<Autodesk.Revit.Exceptions.InvalidOperationException>(kept!.DeleteAllWarnings);
    }

    [Fact]
    public void TransactionStart_ResetsTheFailureOptions()
    {
        using var transaction = Begin();
        transaction.RollBack();
        transaction.Start();
        Assert.Null(transaction.GetFailureHandlingOptions().GetFailuresPreprocessor());
    }

    private static void Mark(Cottage cottage, long id) => cottage.Get(id).get_Parameter(ALL_MODEL_MARK).Set("D1");
}
