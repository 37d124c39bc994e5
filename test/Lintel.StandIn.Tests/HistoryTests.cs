using Autodesk.Revit.DB.Events;
using Autodesk.Revit.DB.Structure;
using CsCheck;

namespace Lintel.StandIn.Tests;

public class HistoryTests : Cottage
{
    private static readonly Action<Cottage, long, long, int>[] Actions =
    [
        (c, id, _, mm) => c.Move(id, mm, -mm, mm % 300),
        (c, id, _, mm) => ElementTransformUtils.RotateElement(c.Document, Id(id), Line.CreateUnbound(At(mm, 0), XYZ.BasisZ), mm),
        (c, id, other, mm) => ElementTransformUtils.CopyElements(c.Document, [Id(id), Id(other)], At(mm, mm)),
        (c, id, _, _) => c.Document.Delete(Id(id)),
        (c, id, other, _) => c.Get(id).ChangeTypeId(Id(other)),
        (c, id, _, mm) => c.Get(id).Name = $"Name {mm}",
        (c, _, _, mm) => c.NewWall(At(mm, 0), At(mm, 3000)),
        (c, _, _, mm) => Level.Create(c.Document, Feet(mm)),
        (c, id, _, mm) =>
            c.Document.Create.NewFamilyInstance(At(mm, mm), c.Get(DoorType) as FamilySymbol, c.Get(id), StructuralType.NonStructural),
        (c, id, _, mm) => Writable(c.Get(id), StorageType.Double, mm)?.Set(Feet(mm)),
        (c, id, _, mm) => Writable(c.Get(id), StorageType.String, mm)?.Set($"Text {mm}"),
        (c, id, other, mm) => Writable(c.Get(id), StorageType.ElementId, mm)?.Set(Id(other)),
    ];

    private static readonly Gen<(int Action, int One, int Other, int Mm)[][]> Transactions =
        Gen.Select(Gen.Int[0, Actions.Length - 1], Gen.Int[0, 999], Gen.Int[0, 999], Gen.Int[-3000, 3000]).Array[1, 6].Array[1, 5];

    [Fact]
    public void UndoAndRedo_AfterAnyEdits_PassThroughEveryStateInTurn() => Sample((cottage, transactions) =>
    {
        List<string> states = [cottage.Describe()];
        foreach (var edits in transactions)
        {
            cottage.Changes.Clear();
            cottage.Try(() => Run(cottage, edits));
            if (cottage.Changes is [{ Operation: UndoOperation.TransactionCommitted }]) states.Add(cottage.Describe());
            else Assert.Equal(states[^1], cottage.Describe());
        }

        Assert.All(states.SkipLast(1).Reverse(), state => Assert.Equal(state, After(StandInRevit.Undo)));
        Assert.Null(StandInRevit.UndoName(cottage.Document));
        Assert.All(states.Skip(1), state => Assert.Equal(state, After(StandInRevit.Redo)));

        string After(Action<Document> step)
        {
            step(cottage.Document);
            return cottage.Describe();
        }
    });

    [Fact]
    public void TransactionGroupRollBack_AfterAnyEdits_LeavesNoTrace() => Sample((cottage, transactions) =>
    {
        var before = cottage.Describe();
        using (var group = new TransactionGroup(cottage.Document))
        {
            group.Start();
            foreach (var edits in transactions) cottage.Try(() => Run(cottage, edits));
        }

        Assert.Equal(before, cottage.Describe());
        Assert.Null(StandInRevit.UndoName(cottage.Document));
    });

    [Fact]
    public void SubTransactionRollBack_AfterAnyEdits_KeepsOnlyWhatCameBefore() => Sample((cottage, transactions) =>
    {
        using var transaction = cottage.Begin();
        Run(cottage, transactions[0]);
        var before = cottage.Describe();
        using var part = new SubTransaction(cottage.Document);
        part.Start();
        foreach (var edits in transactions) Run(cottage, edits);
        part.RollBack();
        Assert.Equal(before, cottage.Describe());
    });

    [Theory]
    [InlineData(true, "Both", 2000)]
    [InlineData(false, "Second", 2100)]
    public void TransactionGroup_AssimilatedOrCommitted_IsOneUndoStepOrSeveral(bool assimilate, string name, double x)
    {
        using var group = new TransactionGroup(Document, "Both");
        group.Start();
        Edit(() => Move(Desk, 100, 0), "First");
        Edit(() => Move(Desk, 100, 0), "Second");
        Assert.Equal(TransactionStatus.Committed, assimilate ? group.Assimilate() : group.Commit());

        Assert.Equal(name, StandInRevit.UndoName(Document));
        StandInRevit.Undo(Document);
        Assert.Equal((x, 2000, 0), Mm(PointOf(Desk)));
    }

    [Fact]
    public void Redo_SurvivesARehearsal_ButNotALastingChange()
    {
        Edit(() => Move(Desk, 100, 0), "Move");
        StandInRevit.Undo(Document);
        using (var rehearsal = new TransactionGroup(Document))
        {
            rehearsal.Start();
            Edit(() => Document.Delete(Id(Desk)));
        }

        Assert.Equal("Move", StandInRevit.RedoName(Document));
        Edit(() => Document.Delete(Id(Desk)));
        Assert.Null(StandInRevit.RedoName(Document));
    }

    [Fact]
    public void DocumentChanged_ListsTheNetChange_AndItsReverseOnUndo()
    {
        var wall = Edit(() =>
        {
            Document.Delete([Id(Pipe), Id(NewWall(At(0, 9000), At(1000, 9000)))]);
            Move(Desk, 100, 0);
            return NewWall(At(0, 9000), At(1000, 9000));
        });
        StandInRevit.Undo(Document);

        Assert.Equal([UndoOperation.TransactionCommitted, UndoOperation.TransactionUndone], Changes.Select(change => change.Operation));
        Assert.Equal([[wall], [Desk], [Pipe]], Listed(Changes[0]));
        Assert.Equal([[Pipe], [Desk], [wall]], Listed(Changes[1]));

        static long[][] Listed(DocumentChangedEventArgs change) =>
            [Numbers(change.GetAddedElementIds()), Numbers(change.GetModifiedElementIds()), Numbers(change.GetDeletedElementIds())];
    }

    [Fact]
    public void Ids_OfARolledBackTransaction_AreSpent()
    {
        long first;
        using (Begin()) first = NewWall(At(0, 9000), At(1000, 9000));
        Assert.NotEqual(first, Edit(() => NewWall(At(0, 9000), At(1000, 9000))));
    }

    private static void Sample(Action<Cottage, (int, int, int, int)[][]> test) =>
        Transactions.Check(200, transactions => test(new Cottage(), transactions));

    private static Parameter? Writable(Element element, StorageType storage, int pick) =>
        element.GetOrderedParameters().Where(each => each.StorageType == storage && !each.IsReadOnly).ToList() is { Count: > 0 } found
            ? found[Math.Abs(pick) % found.Count]
            : null;

    private static void Run(Cottage cottage, (int, int, int, int)[] edits)
    {
        foreach (var (action, one, other, mm) in edits)
        {
            var ids = Numbers(cottage.Collector().WhereElementIsViewIndependent().ToElementIds());
            var refusal = Record.Exception(() => Actions[action](cottage, ids[one % ids.Length], ids[other % ids.Length], mm));

            // A random edit may be refused, but never by tripping over the stand-in's own state.
            Assert.True(
                refusal is null or NotSupportedException
                    or (Autodesk.Revit.Exceptions.ApplicationException and not Autodesk.Revit.Exceptions.InvalidObjectException),
                refusal?.ToString());
        }
    }
}
