using System.Xml.Linq;
using Autodesk.Revit.DB.Architecture;
using Revit = Autodesk.Revit.Exceptions;

namespace Lintel.StandIn.Tests;

/// <summary>Each case starts with the member of Revit's API whose documentation lists the exception.</summary>
public class RefusalTests : Cottage
{
    private static readonly Type Argument = typeof(Revit.ArgumentException);
    private static readonly Type Operation = typeof(Revit.InvalidOperationException);
    private static readonly Type Outside = typeof(Revit.ModificationOutsideTransactionException);

    private static readonly Dictionary<string, (Type Thrown, Action<Cottage> Act)> WithNoTransaction = new()
    {
        ["Wall.Create: no transaction"] = (Outside, c => c.NewWall(At(0, 0), At(0, 1000))),
        ["Floor.Create: no transaction"] = (Outside, c => c.NewFloor(Square(0, 1000))),
        ["Document.Delete: no transaction"] = (Outside, c => c.Document.Delete(Id(Desk))),
        ["Document.Regenerate: no transaction"] = (Operation, c => c.Document.Regenerate()),
        ["Transaction.Start: no name"] = (Operation, c => new Transaction(c.Document).Start()),
        ["Transaction.SetName: empty"] = (Argument, c => new Transaction(c.Document).SetName("")),
        ["Transaction.Commit: not started"] = (Operation, c => new Transaction(c.Document, "Edit").Commit()),
        ["SubTransaction.Start: no transaction"] = (Operation, c => new SubTransaction(c.Document).Start()),
        ["TransactionGroup.Assimilate: not started"] = (Operation, c => new TransactionGroup(c.Document).Assimilate()),
        ["Line.CreateBound: too short"] = (typeof(Revit.ArgumentsInconsistentException), _ => Line.CreateBound(At(0, 0), At(0.7, 0))),
        ["Line.CreateUnbound: no direction"] = (typeof(Revit.ArgumentOutOfRangeException), _ => Line.CreateUnbound(XYZ.Zero, XYZ.Zero)),
        ["CurveLoop.Append: a gap"] = (Argument, _ => Square(0, 1000).Append(Line.CreateBound(At(5, 5), At(50, 50)))),
        ["Arc.Create: three points in one line"] =
            (typeof(Revit.ArgumentsInconsistentException), _ => Arc.Create(At(0, 0), At(100, 0), At(50, 0))),
        ["GeometryCreationUtilities.CreateExtrusionGeometry: no distance"] =
            (Argument, _ => GeometryCreationUtilities.CreateExtrusionGeometry([Square(0, 1000)], XYZ.BasisZ, 0)),
        ["XYZ.Divide: by zero"] = (Argument, _ => XYZ.BasisX.Divide(0)),
        ["UnitUtils.Convert: length to area"] =
            (typeof(Revit.ArgumentsInconsistentException), _ => UnitUtils.Convert(1, UnitTypeId.Feet, UnitTypeId.SquareFeet)),
        ["UnitUtils.ConvertToInternalUnits: not a unit"] = (Argument, _ => UnitUtils.ConvertToInternalUnits(1, SpecTypeId.Length)),
        ["Units.GetFormatOptions: not measurable"] = (Argument, c => c.Document.GetUnits().GetFormatOptions(SpecTypeId.String.Text)),
        ["FilteredElementCollector.ToElements: no filter"] = (Operation, c => c.Collector().ToElements()),
        ["FilteredElementCollector.OfClass: Room"] = (Argument, c => c.Collector().OfClass(typeof(Room))),
        ["FilteredElementCollector.OfClass: not an element"] = (Argument, c => c.Collector().OfClass(typeof(XYZ))),
        ["FilteredElementCollector.Excluding: no ids"] = (Argument, c => c.Collector().Excluding([])),
        ["Parameter.GUID: not shared"] = (Operation, c => _ = c.Get(Desk).LookupParameter("Owner").GUID),
        ["Parameter.GetUnitTypeId: text"] = (Operation, c => c.Get(Desk).LookupParameter("Owner").GetUnitTypeId()),
    };

    private static readonly Dictionary<string, (Type Thrown, Action<Cottage> Act)> InATransaction = new()
    {
        ["Transaction.Start: inside another"] = (Operation, c => c.Begin()),
        ["TransactionGroup.Start: inside a transaction"] = (Operation, c => new TransactionGroup(c.Document).Start()),
        ["SubTransaction.Commit: not started"] = (Operation, c => new SubTransaction(c.Document).Commit()),
        ["Document.NewFamilyInstance: inactive symbol"] = (Argument, c => c.Place(UnusedDoorType, At(2000, 0), SouthWall)),
        ["Element.Name: a level's name in use"] = (Argument, c => c.Get(Upper).Name = "Level 1"),
        ["DirectShape.CreateElement: no category"] = (Argument, c => DirectShape.CreateElement(c.Document, ElementId.InvalidElementId)),
        ["Element.Name: a wall"] = (Operation, c => c.Get(SouthWall).Name = "South"),
        ["ElementType.Duplicate: name in use"] = (Argument, c => c.Get<WallType>(Brick).Duplicate("Stud 100")),
        ["ElementType.Duplicate: prohibited character"] = (Argument, c => c.Get<WallType>(Brick).Duplicate("Brick [new]")),
        ["ElementType.Duplicate: empty name"] = (Argument, c => c.Get<WallType>(Brick).Duplicate("")),
        ["Element.ChangeTypeId: another category"] = (Argument, c => c.Get(Door).ChangeTypeId(Id(DeskType))),
        ["Element.ChangeTypeId: a room"] = (Operation, c => c.Get(Kitchen).ChangeTypeId(Id(DeskType))),
        ["Element.Pinned: a type"] = (Operation, c => c.Get(Brick).Pinned = true),
        ["Parameter.Set: read-only"] = (Operation, c => c.Set(SouthWall, CURVE_ELEM_LENGTH, 1000)),
        ["Parameter.Set: the height of a wall tied at its top"] = (Operation, c => c.Set(SouthWall, WALL_USER_HEIGHT_PARAM, 1000)),
        ["Parameter.Set: not finite"] = (Argument, c => c.Set(SouthWall, WALL_BASE_OFFSET, double.NaN)),
        ["Document.Delete: no such element"] = (Argument, c => c.Document.Delete([Id(Desk), Id(999)])),
        ["Document.Delete: the last type of a system family"] = (Argument, c => c.Document.Delete(Id(Slab))),
        ["ElementTransformUtils.MoveElements: no ids"] = (Argument, c => ElementTransformUtils.MoveElements(c.Document, [], XYZ.BasisX)),
        ["Wall.Create: sloping line"] = (Argument, c => c.NewWall(At(0, 0), At(1000, 0, 500))),
        ["Wall.Create: no height"] = (
            typeof(Revit.ArgumentOutOfRangeException),
            c => Wall.Create(c.Document, Line.CreateBound(XYZ.Zero, XYZ.BasisX), Id(Brick), Id(Ground), 0, 0, false, false)),
        ["Grid.Create: sloping line"] = (Argument, c => Grid.Create(c.Document, Line.CreateBound(At(0, 0), At(1000, 0, 500)))),
        ["Floor.Create: a wall type"] = (Argument, c => Floor.Create(c.Document, [Square(0, 1000)], Id(Brick), Id(Ground))),
        ["Floor.Create: no loops"] = (Argument, c => c.NewFloor()),
        ["Floor.Create: open loop"] = (Argument, c => c.NewFloor(CurveLoop.Create([Line.CreateBound(At(0, 0), At(1000, 0))]))),
        ["Floor.Create: bow tie"] = (Argument, c => c.NewFloor(Loop(At(0, 0), At(1000, 1000), At(1000, 0), At(0, 1000)))),
        ["Floor.Create: corners in a row"] = (Argument, c => c.NewFloor(Loop(At(0, 0), At(1000, 0), At(2000, 0)))),
        ["Floor.Create: loops that cross"] = (Argument, c => c.NewFloor(Square(0, 1000), Square(500, 1000))),
        ["Floor.Create: not horizontal"] = (Argument, c => c.NewFloor(Loop(At(0, 0), At(1000, 0), At(0, 1000, 500)))),
    };

    public static TheoryData<string> Cases => [.. WithNoTransaction.Keys, .. InATransaction.Keys];

    [Theory]
    [MemberData(nameof(Cases))]
    public void Member_Misused_ThrowsAndChangesNothing(string misuse)
    {
        var before = Describe();
        using var transaction = InATransaction.ContainsKey(misuse) ? Begin() : null;
        var (thrown, act) = (transaction is null ? WithNoTransaction : InATransaction)[misuse];
        Assert.Throws(thrown, () => act(this));
        Assert.Equal(before, Describe());
    }

    [RevitApiFact]
    public void EveryCase_IsAnExceptionThatItsMemberDocuments()
    {
        var documentation = RevitApi.Documentation();
        Assert.All(WithNoTransaction.Concat(InATransaction), misuse => Assert.Contains(
            $"T:{misuse.Value.Thrown.FullName}",
            documentation[misuse.Key.Split(':')[0]].Elements("exception").Select(exception => exception.Attribute("cref")!.Value)));
    }

    [Fact]
    public void ElementTransformUtilsMoveElements_OnePinned_MovesNone()
    {
        using var transaction = Begin();
        Get(Column).Pinned = true;
        Assert.Throws(Operation, () => ElementTransformUtils.MoveElements(Document, [Id(Desk), Id(Column)], At(100, 0)));
        Assert.Equal((2000, 2000, 0), Mm(PointOf(Desk)));
    }

    [Fact]
    public void ElementIsValidObject_DeletedOrRolledBack_IsFalseAndTheElementThrows()
    {
        var desk = Get(Desk);
        var mark = desk.get_Parameter(ALL_MODEL_MARK);
        Edit(() => Document.Delete(desk.Id));
        Element wall;
        using (Begin()) wall = Get(NewWall(At(0, 9000), At(1000, 9000)));

        Assert.False(desk.IsValidObject || wall.IsValidObject);
        Assert.Null(Get(Desk));
        Assert.Throws<Revit.InvalidObjectException>(() => desk.Id);
        Assert.Throws<Revit.InvalidObjectException>(() => wall.Name);
        Assert.Throws<Revit.InvalidObjectException>(mark.AsString);
    }

    [Fact]
    public void DocumentIsValidObject_Closed_IsFalseForItsElementsToo()
    {
        var desk = Get(Desk);
        StandInRevit.Close(Document);
        Assert.False(Document.IsValidObject || desk.IsValidObject);
        Assert.Throws<Revit.InvalidObjectException>(() => Get(Desk));
    }

    [Fact]
    public void WhatTheStandInLacks_IsAnErrorThatSaysSo()
    {
        using var transaction = Begin();
        Action[] lacking =
        [
            () => _ = Get<Room>(Study).Area,
            () => Move(Kitchen, 100, 0),
            () => Place(DoorType, At(0, 0)),
            () => ElementTransformUtils.RotateElement(Document, Id(Desk), Line.CreateUnbound(XYZ.Zero, XYZ.BasisX), 1),
        ];
        Assert.All(lacking, act =>
            Assert.StartsWith("Studio's stand-in for Revit cannot", Assert.Throws<NotSupportedException>(act).Message));
    }
}
