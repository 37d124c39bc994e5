using Autodesk.Revit.DB;
using Autodesk.Revit.DB.Events;
using Lintel.Host.Model;
using Lintel.Host.Rpc;

namespace Lintel.Host.Changes;

/// <summary>The transaction group round a run. It notes what each commit touches, and takes it all back unless told to keep it.</summary>
internal sealed class Trial : IDisposable
{
    private readonly OpenDocument open;
    private readonly TransactionGroup? group;
    private readonly Failures failures = new();
    private int commits;
    private bool isTakingBack;

    public Trial(OpenDocument open, string label)
    {
        this.open = open;
        // A read-only document allows no group, and needs none.
        if (!Document.IsReadOnly)
        {
            group = new TransactionGroup(Document, label);
            Expect(group.Start(), TransactionStatus.Started, "start");
            group.IsFailureHandlingForcedModal = true;
        }

        open.IsOnTrial = true;
        Dialogs = new Dialogs();
        Document.Application.DocumentChanged += OnChanged;
        Document.Application.FailuresProcessing += OnFailures;
    }

    public event Action<DocumentChangedEventArgs>? Committed;

    public Document Document => open.Document;

    public Dialogs Dialogs { get; }

    public HashSet<ElementId> Added { get; } = [];

    /// <summary>Added, modified or deleted.</summary>
    public HashSet<ElementId> Touched { get; } = [];

    public IReadOnlyList<RevitWarning> Warnings => failures.Warnings;

    /// <summary>The elements that Revit's errors were about.</summary>
    public IReadOnlyList<ElementId> Refused => failures.Refused;

    public void ForgetWarnings(Predicate<RevitWarning> isPast) => failures.ForgetWarnings(isPast);

    /// <summary>Joins the transaction that a calling tool has open, if there is one.</summary>
    public void InTransaction(string name, Action work)
    {
        if (Document.IsModifiable)
        {
            // The caller may catch a failure and go on. Disposing of this takes back the half that was done.
            using var part = new SubTransaction(Document);
            Expect(part.Start(), TransactionStatus.Started, "start");
            work();
            Expect(part.Commit(), TransactionStatus.Committed, "commit");
            return;
        }

        using var transaction = new Transaction(Document, name);
        Expect(transaction.Start(), TransactionStatus.Started, "start");
        try
        {
            // Start resets the options, so they are set after it.
            var options = transaction.GetFailureHandlingOptions();
            transaction.SetFailureHandlingOptions(options.SetFailuresPreprocessor(failures).SetClearAfterRollback(true));
            work();
            var status = transaction.Commit();
            failures.ThrowOnError();
            Expect(status, TransactionStatus.Committed, "commit");
        }
        finally
        {
            if (transaction.GetStatus() == TransactionStatus.Started)
                Expect(transaction.RollBack(), TransactionStatus.RolledBack, "roll back");
        }
    }

    /// <summary>For a script that opens its own transactions. It may ignore what Commit returns, but the run does not.</summary>
    public T OutsideTransactions<T>(string name, Func<T> work)
    {
        if (Document.IsModifiable) throw new InvalidOperationException($"{name} opens its own transactions, so it cannot run inside one.");
        var result = work();
        RequireClosed();
        return result;
    }

    /// <summary>For a script that declares that it only reads.</summary>
    public T WithoutChanges<T>(string name, Func<T> work)
    {
        var (commitsBefore, wasModifiable) = (commits, Document.IsModifiable);
        var result = work();
        return commits == commitsBefore && wasModifiable == Document.IsModifiable
            ? result
            : throw new ProblemException(
                Codes.WrongEffect, $"{name} tried to change the model, and was undone.", "Declare its effect as write.");
    }

    /// <summary>For an exporter, which only an apply calls. What it commits was never previewed, so it is no part of the change.</summary>
    public void TakenBack(Action work)
    {
        if (group is null || isTakingBack)
        {
            work();
            return;
        }

        if (Document.IsModifiable)
        {
            using var part = new SubTransaction(Document);
            Expect(part.Start(), TransactionStatus.Started, "start");
            work();
            Expect(part.RollBack(), TransactionStatus.RolledBack, "roll back");
            return;
        }

        using var inner = new TransactionGroup(Document, "Export");
        Expect(inner.Start(), TransactionStatus.Started, "start");
        inner.IsFailureHandlingForcedModal = true;
        var warned = failures.Warnings.Count;
        isTakingBack = true;
        try
        {
            work();
        }
        finally
        {
            isTakingBack = false;
            failures.ForgetWarningsAfter(warned);
        }

        RequireClosed();
        Expect(inner.RollBack(), TransactionStatus.RolledBack, "roll back");
    }

    /// <summary>Makes one undo step of it all.</summary>
    public void Keep()
    {
        Expect(group!.Assimilate(), TransactionStatus.Committed, "commit");
        open.NoteApplied(Added);
    }

    public void Dispose()
    {
        try
        {
            // RollBack throws while a script's transaction is open; disposing of the group ends both.
            if (group?.GetStatus() == TransactionStatus.Started && !Document.IsModifiable)
                Expect(group.RollBack(), TransactionStatus.RolledBack, "roll back");
        }
        catch (Autodesk.Revit.Exceptions.InvalidOperationException error)
        {
            throw new ProblemException(Codes.ScriptFailed, $"A script left a group open: {error.Message}", "Correct the script.");
        }
        finally
        {
            Document.Application.DocumentChanged -= OnChanged;
            Document.Application.FailuresProcessing -= OnFailures;
            // Ending the group can throw, and then later edits must still count, and the user's own dialogs show.
            try
            {
                group?.Dispose();
            }
            finally
            {
                open.IsOnTrial = false;
                Dialogs.Dispose();
            }
        }
    }

    private static void Expect(TransactionStatus status, TransactionStatus wanted, string verb)
    {
        if (status != wanted)
            throw new ProblemException(
                Codes.RevitFailure, $"Revit would not {verb} the change ({status}).", "Check the model, then try again.");
    }

    private void RequireClosed()
    {
        if (Document.IsModifiable) throw new InvalidOperationException("It left a transaction open.");
        failures.ThrowOnError();
    }

    private void OnChanged(object? sender, DocumentChangedEventArgs change)
    {
        if (isTakingBack || change.Operation != UndoOperation.TransactionCommitted || !change.GetDocument().Equals(Document)) return;
        commits++;
        Added.UnionWith(change.GetAddedElementIds());
        Touched.UnionWith(change.GetAddedElementIds().Concat(change.GetModifiedElementIds()).Concat(change.GetDeletedElementIds()));
        Committed?.Invoke(change);
    }

    /// <summary>Covers the transactions that scripts open, which have no preprocessor of ours.</summary>
    private void OnFailures(object? sender, FailuresProcessingEventArgs processing)
    {
        var accessor = processing.GetFailuresAccessor();
        if (accessor.GetDocument().Equals(Document)) processing.SetProcessingResult(failures.PreprocessFailures(accessor));
    }
}
