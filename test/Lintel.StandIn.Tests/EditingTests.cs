namespace Lintel.StandIn.Tests;

public class EditingTests : Cottage
{
    private static readonly Line Upright = Line.CreateUnbound(At(4000, 0), XYZ.BasisZ);

    [Fact]
    public void NewWall_HasItsQuantitiesAndItsPlan()
    {
        var wall = Edit(() => NewWall(At(0, 6000), At(4000, 6000), Upper));
        Assert.Equal(("4000", "10.00 m²", "2.00 m³"), Quantities(wall));
        Assert.Equal(((0, 5900, 3000), (4000, 6100, 5500)), Box(wall));
    }

    [Fact]
    public void GivenQuantities_SurviveAMove_FollowADoor_AndComeBackWithoutIt()
    {
        Edit(() => Move(SouthWall, 7e9, 3e9));
        Assert.Equal(("8000", "22.00 m²", "4.30 m³"), Quantities(SouthWall));
        var door = Edit(() => Place(DoorType, At(7e9 + 2000, 3e9), SouthWall));
        Assert.Equal(("8000", "20.20 m²", "3.95 m³"), Quantities(SouthWall));
        Assert.Equal([SouthWall], Numbers(Changes[^1].GetModifiedElementIds()));
        Edit(() => Document.Delete(Id(door)));
        Assert.Equal(("8000", "22.00 m²", "4.30 m³"), Quantities(SouthWall));
    }

    [Fact]
    public void ChangeTypeId_OfAWall_ChangesItsVolumeAndPlanButNotItsArea()
    {
        Edit(() => Get(SouthWall).ChangeTypeId(Id(Stud)));
        Assert.Equal(("8000", "22.00 m²", "2.15 m³"), Quantities(SouthWall));
        Assert.Equal(((0, -50, 0), (8000, 50, 2800)), Box(SouthWall));
    }

    [Fact]
    public void ChangeTypeId_OfAColumn_GivesUpAVolumeThatCannotBeKnown()
    {
        Edit(() => Get(Column).ChangeTypeId(Id(StoutColumnType)));
        Assert.Null(Shown(Column, HOST_VOLUME_COMPUTED));
        Assert.Equal(((7800, 3800, 0), (8200, 4200, 3000)), Box(Column));
    }

    [Fact]
    public void TypeWidth_Set_ReachesItsInstancesAndTheirWalls()
    {
        Edit(() => Set(DoorType, DOOR_WIDTH, 1400));
        Assert.Equal([DoorType, Partition, Door], Numbers(Changes[^1].GetModifiedElementIds()));
        Assert.Equal("7.00 m²", Shown(Partition, HOST_AREA_COMPUTED));
        Assert.Equal(((3950, 1300, 0), (4050, 2700, 2000)), Box(Door));
    }

    [Fact]
    public void ParameterSet_AValueThatDoesNotFit_ReturnsFalse()
    {
        Edit(() =>
        {
            Assert.False(Set(DoorType, DOOR_WIDTH, -1));
            Assert.False(Set(Door, ALL_MODEL_MARK, 1));
            Assert.False(Get(Brick).get_Parameter(FUNCTION_PARAM).Set(6));
            Assert.False(Get(Desk).get_Parameter(FAMILY_LEVEL_PARAM).Set(Id(Kitchen)));
        });
        Assert.Empty(Changes);
    }

    [Fact]
    public void Level_Raised_StretchesWhatReachesItAndCarriesWhatStandsOnIt()
    {
        var desk = Edit(() => Place(DeskType, At(0, 0, 3000), level: Upper));
        Edit(() => Get<Level>(Upper).Elevation = Feet(4000));
        Assert.Equal(("8000", "30.00 m²", "5.86 m³"), Quantities(SouthWall));
        Assert.Equal(("4000", "0.36 m³"), (Shown(Column, INSTANCE_LENGTH_PARAM), Shown(Column, HOST_VOLUME_COMPUTED)));
        Assert.Equal((0, 0, 4000), Mm(PointOf(desk)));
    }

    [Fact]
    public void Wall_MovedTurnedOrGivenAnotherLevel_TakesItsDoorAlongOnce()
    {
        Edit(() => ElementTransformUtils.RotateElements(Document, [Id(Door), Id(Partition)], Upright, Math.PI / 2));
        Assert.Equal((2000, 0, 0), Mm(PointOf(Door)));
        Assert.Equal(Math.PI, ((LocationPoint)Get(Door).Location).Rotation, 9);
        Edit(() => ElementTransformUtils.MoveElements(Document, [Id(Door), Id(Partition)], At(0, 500)));
        Edit(() => Get(Partition).get_Parameter(WALL_BASE_CONSTRAINT).Set(Id(Upper)));
        Assert.Equal((2000, 500, 3000), Mm(PointOf(Door)));
        Assert.Equal(Id(Upper), Get(Door).LevelId);
    }

    [Fact]
    public void WallLine_Stretched_LeavesItsDoorInPlace()
    {
        Edit(() => ((LocationCurve)Get(Partition).Location).Curve = Line.CreateBound(At(4000, -1000), At(4000, 4000)));
        Assert.Equal((4000, 2000, 0), Mm(PointOf(Door)));
        Assert.Equal("10.50 m²", Shown(Partition, HOST_AREA_COMPUTED));
    }

    [Fact]
    public void Door_Moved_StaysInItsWall()
    {
        Edit(() => Move(Door, 300, 400, 100));
        Assert.Equal((4000, 2400, 100), Mm(PointOf(Door)));
        Assert.Equal("100", Shown(Door, INSTANCE_SILL_HEIGHT_PARAM));
    }

    [Fact]
    public void Instance_MovedOrPlaced_IsInTheRoomWhereItStands()
    {
        Edit(() => Move(Desk, 4000, 0));
        Assert.Equal(Id(Study), Get<FamilyInstance>(Desk).Room.Id);
        Assert.Equal(Id(Kitchen), Get<FamilyInstance>(Edit(() => Place(DeskType, At(1000, 1000)))).Room.Id);
        Edit(() => ElementTransformUtils.MoveElements(Document, [Id(Desk), Id(Partition), Id(Study)], At(0, 50_000)));
        Assert.Equal(Id(Study), Get<FamilyInstance>(Desk).Room.Id);
        Edit(() => Move(Desk, 0, 9000));
        Assert.Null(Get<FamilyInstance>(Desk).Room);
    }

    [Fact]
    public void RoomArea_IsGivenUp_OnlyWhenItsWallsChangeInPlan()
    {
        (Action Act, bool IsKept)[] edits =
        [
            (() => Move(Partition, 500, 0), false),
            (() => Document.Delete(Id(Partition)), false),
            (() => Get(SouthWall).ChangeTypeId(Id(Stud)), false),
            (() => NewWall(At(1000, 100), At(1000, 4000)), false),
            (() => NewWall(At(6000, 100), At(6000, 4000)), true),
            (() => NewWall(At(1000, 100), At(1000, 4000), Upper), true),
            (() => Place(DoorType, At(2000, 0), SouthWall), true),
            (() => Set(Ground, LEVEL_ELEV, 200), true),
            (() => ElementTransformUtils.MoveElements(Document, [Id(SouthWall), Id(Partition), Id(Kitchen)], At(500, 500)), true),
        ];
        Assert.All(edits, edit =>
        {
            Edit(edit.Act);
            Assert.Equal(edit.IsKept ? "15.00 m²" : null, Shown(Kitchen, ROOM_AREA));
            StandInRevit.Undo(Document);
        });
    }

    [Fact]
    public void ElementWithOnlyABox_Turned_KeepsItsShape()
    {
        Edit(() => ElementTransformUtils.RotateElement(Document, Id(Stair), Upright, Math.PI / 4));
        Edit(() => ElementTransformUtils.RotateElement(Document, Id(Stair), Upright, -Math.PI / 4));
        Assert.Equal(((9000, 0, 0), (10000, 4000, 3000)), Box(Stair));
    }

    [Fact]
    public void Copy_OfAWall_HostsACopyOfItsDoorWithoutTheOriginalsIdentity()
    {
        var copies = Numbers(Edit(() => ElementTransformUtils.CopyElement(Document, Id(Partition), At(1000, 0))));
        Assert.Equal(2, copies.Length);
        Assert.Equal(Id(copies[0]), Get<FamilyInstance>(copies[1]).Host.Id);
        Assert.Equal((5000, 2000, 0), Mm(PointOf(copies[1])));
        Assert.Null(Shown(copies[1], IFC_GUID) ?? Shown(copies[1], ALL_MODEL_MARK));
        Assert.Equal("8.00 m²", Shown(copies[0], HOST_AREA_COMPUTED));
    }

    [Theory]
    [InlineData(Partition, new[] { Partition, Door })]
    [InlineData(Stud, new[] { Stud, Partition, Door })]
    [InlineData(Kitchen, new[] { Kitchen })]
    [InlineData(Ground, new[] { Ground, SouthWall, Partition, Door, Kitchen, Study, Desk, Column, Pipe, Stair })]
    public void Delete_TakesWhatCannotExistWithoutIt(long id, long[] gone)
    {
        Assert.Equal(gone, Numbers(Edit(() => Document.Delete(Id(id)))));
        Assert.Equal(gone, Numbers(Changes[^1].GetDeletedElementIds()));
    }

    [Fact]
    public void Delete_OfATopLevel_LeavesWallsAndColumnsAsTallAsTheyWere()
    {
        Edit(() => Document.Delete(Id(Upper)));
        Assert.Equal(("2800", null), (Shown(SouthWall, WALL_USER_HEIGHT_PARAM), Shown(SouthWall, WALL_HEIGHT_TYPE)));
        Assert.Equal("3000", Shown(Column, INSTANCE_LENGTH_PARAM));
    }

    [Fact]
    public void NewFloor_WithAHole_CountsWhatIsLeft()
    {
        var floor = Edit(() => NewFloor(Square(0, 4000), Square(1000, 1000)));
        Assert.Equal(("15.00 m²", "3.75 m³"), (Shown(floor, HOST_AREA_COMPUTED), Shown(floor, HOST_VOLUME_COMPUTED)));
        Assert.Equal("20000", Shown(floor, HOST_PERIMETER_COMPUTED));
        Assert.Equal(((0, 0, -250), (4000, 4000, 0)), Box(floor));
    }

    [Fact]
    public void NewColumn_ReachesTheNextLevel_OrHasNoLengthUntilItsTopIsSet()
    {
        Assert.Equal("3000", Shown(Edit(() => Place(ColumnType, At(0, 4000))), INSTANCE_LENGTH_PARAM));
        var upper = Edit(() => Place(ColumnType, At(0, 4000, 3000), level: Upper));
        Assert.Null(Shown(upper, INSTANCE_LENGTH_PARAM));
        Edit(() => Set(upper, FAMILY_TOP_LEVEL_OFFSET_PARAM, 2400));
        Assert.Equal("2400", Shown(upper, INSTANCE_LENGTH_PARAM));
    }

    [Theory]
    [InlineData("A", "B")]
    [InlineData("Z", "Z 1")]
    [InlineData("9", "10")]
    [InlineData("A-09", "A-10")]
    [InlineData("North", "North 1")]
    public void NewGrid_IsNamedAfterTheNewest(string newest, string next)
    {
        Edit(() => Get(GridA).Name = newest);
        Assert.Equal(next, Edit(() => Grid.Create(Document, Line.CreateBound(At(0, 0), At(1000, 0)))).Name);
    }

    [Fact]
    public void Type_Renamed_RenamesItsInstances_AndMayShareANameWithAnotherFamily()
    {
        Edit(() => Get(DeskType).Name = "300");
        Assert.Equal("300", Get(Desk).Name);
    }

    private (string?, string?, string?) Quantities(long wall) =>
        (Shown(wall, CURVE_ELEM_LENGTH), Shown(wall, HOST_AREA_COMPUTED), Shown(wall, HOST_VOLUME_COMPUTED));

    private ((double, double, double), (double, double, double)) Box(long id) =>
        (Mm(Get(id).get_BoundingBox(null).Min), Mm(Get(id).get_BoundingBox(null).Max));
}
