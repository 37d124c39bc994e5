using Lintel.ToolLibrary;

var owners = ValueOwners.Of(field, elements);
foreach (var owner in owners) field.Write(owner, value);
if (ValueOwners.Reach(field, elements, owners) is { } reach) context.Note(reach);
return owners;
