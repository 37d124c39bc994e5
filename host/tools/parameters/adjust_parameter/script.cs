using Lintel.ToolLibrary;

if (!field.IsNumeric) throw new ToolException($"{field.Name} does not hold numbers.", "Set it to a new value instead.");
if (amount.IsNone) throw new ToolException("The amount is empty.", "Say by how much.");

// All are read before any is written, since one element's value may follow another's.
var owners = ValueOwners.Of(field, elements);
var present = owners.Select(field.Read).ToList();
foreach (var (owner, value) in owners.Zip(present, (owner, value) => (owner, value)))
{
    // Two families may each have a parameter of one name, and a length must not be added to an area.
    if (value.Kind != amount.Kind)
    {
        throw new ToolException($"{Wording.Label(owner)} has no {field.Name} to add to.", "Leave that element out, or set a value first.");
    }

    field.Write(owner, value.WithNumber(value.Number + amount.Number));
}

if (ValueOwners.Reach(field, elements, owners) is { } reach) context.Note(reach);
return owners;
