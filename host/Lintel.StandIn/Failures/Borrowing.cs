namespace Lintel.StandIn;

/// <summary>In a workshared model a commit borrows all that it edits, or nothing if a colleague has any of it.</summary>
internal static class Borrowing
{
    /// <summary>A rollback does not give the elements back, since Revit does not promise to.</summary>
    public static IEnumerable<FailureMessage> Attempt(Model model, List<Edit> edits)
    {
        if (model.Circumstances.Owners is not { } owners) return [];
        var user = model.Application.Username;
        // What is only reported as modified, such as the wall round a moved door, needs no permission.
        var edited = edits.Where(edit => edit.Before is not null && edit.Before != edit.After).Select(edit => edit.Item).ToList();
        var taken = edited.Where(item => owners.GetValueOrDefault(item.Id, user) != user).ToArray();
        if (taken.Length > 0)
        {
            const string text = "Another user has borrowed the element.";
            return [new(BuiltInFailures.EditingFailures.OwnedByOther, FailureSeverity.Error, text, taken)];
        }

        foreach (var item in edited) owners[item.Id] = user;
        return [];
    }
}
