#nullable disable
namespace Autodesk.Revit.DB;

public partial class CopyPasteOptions;

public static partial class ElementTransformUtils
{
    public static ICollection<ElementId> CopyElements(
        View sourceView, ICollection<ElementId> elementsToCopy, View destinationView, Transform additionalTransform,
        CopyPasteOptions options)
    {
        var items = ItemsOf(Refusal.NotNull(sourceView).Document, elementsToCopy, nameof(elementsToCopy));
        if (items.Any(item => item.State.OwnerView is { } owner && owner != sourceView.Item))
        {
            throw Refusal.Argument("An element belongs to another view.", nameof(elementsToCopy));
        }

        var target = sourceView.Item.Model.Require(destinationView, nameof(destinationView));
        if (sourceView is ViewPlan { GenLevel: { } from } && destinationView is ViewPlan { GenLevel: { } to }
            && additionalTransform is not { IsIdentity: false } && items.All(item => item.State.OwnerView is null))
        {
            return ElementId.Of(Pasting.Aligned(items, from.Item, to.Item));
        }

        if (sourceView is not ViewSheet || destinationView is not ViewSheet || additionalTransform is { IsIdentity: false }
            || items.Any(item => item.State.OwnerView is null || item.Is<Viewport>()))
        {
            throw Refusal.Lacks("copy between views, but for the same place on another sheet or in another plan");
        }

        return ElementId.Of(items.ConvertAll(item => target.Model.Add(item.Kind, item.State with { OwnerView = target })));
    }
}
