using Lintel.Host.Changes;
using Lintel.Host.Model;
using Lintel.Host.Rpc;

namespace Lintel.Host.Journaling;

/// <summary>What only Revit's thread can see of a run, taken there for the journal.</summary>
internal sealed class Scene(OpenDocument open)
{
    public ModelIdentity Model { get; } = open.Identify();

    /// <summary>Null unless a change was applied.</summary>
    public ChangedElements? Changed { get; private set; }

    /// <summary>The user said yes to it in Revit's own window.</summary>
    public bool IsConfirmed { get; private set; }

    /// <summary>Null unless the model was changed.</summary>
    public UndoStep? Step { get; private set; }

    /// <summary>Null unless it can be reopened.</summary>
    public string? Build { get; private set; }

    public T Apply<T>(Ticket ticket, Func<T> apply)
        where T : notnull
    {
        // A ticket of another model or revision is about to be refused, and its ids mean nothing here.
        var isCurrent = ticket.Document.TryGetTarget(out var previewed) && previewed == open && ticket.Revision == open.Revision;
        var changed = new ChangedElements(open.Document, isCurrent ? ticket.Changes : []);
        var reply = apply();
        var sent = Wire.AsSent(reply);
        (Changed, IsConfirmed, Build) = (changed, (bool?)sent["confirmed"] == true, (string?)sent["build"]);
        if (ticket.Changes.Count == 0) return reply;
        Step = open.UndoList.Add(ticket.Request.Label);
        try
        {
            changed.FindAdded(open.Document, open.LastAdded);
        }
        catch (Exception error) when (Unreadable.IsRefusal(error))
        {
            // The change stands, and is recorded without the ids that are still missing.
        }

        return reply;
    }
}
