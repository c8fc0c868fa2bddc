# Model-written and model-labelled. A request with no study should be asked about.
- say: ["How polar is formaldehyde?", "And its sulfur cousin, H2CS, next to it please."]
  before: 'report(dipole("formaldehyde"))'
  study: 'report(dipole(molecule(["formaldehyde", "H2CS"])))'
- say: ["homo lumo gap pyridine b3lyp", "pyrazine sorry"]
  before: 'method(functional="B3LYP"); report(gap("pyridine"))'
  study: 'method(functional="B3LYP"); report(gap("pyrazine"))'
- say: ["I'm putting a problem set together for Monday and need the vibrational frequencies and the dipole moment of SO2.", "The sheet is already too long. Lose the dipole."]
  before: 'report(frequencies("SO2")); report(dipole("SO2"))'
  study: 'report(frequencies("SO2"))'
- say: ["Atomization energy of ethylene in kcal/mol.", "Try it with BLYP.", "No, I liked it better the way it was."]
  before: 'method(functional="BLYP"); report(atomization_energy("ethylene"), unit="kcal/mol")'
  study: 'report(atomization_energy("ethylene"), unit="kcal/mol")'
- say: ["Optimise hydrogen peroxide.", "Lovely. Where do the Mulliken charges end up on that structure?"]
  before: 'report(relax("hydrogen peroxide"))'
  study: ['report(atomic_charges(relax("hydrogen peroxide")))', 'report(relax("hydrogen peroxide")); report(atomic_charges(relax("hydrogen peroxide")))']
- say: ["IR spectrum of acetonitrile, please.", "We've got a Raman setup as well, so could you do the Raman intensities to match?"]
  before: 'report(ir_spectrum("acetonitrile"))'
- say: ["Ge band gap, 4x4x4 k", "bump to 8x8x8"]
  before: 'method(kpoints=(4,4,4)); report(band_gap(crystal("Ge")))'
  study: 'method(kpoints=(8,8,8)); report(band_gap(crystal("Ge")))'
- say: ["What does it cost to knock an electron off H2S?", "And if the cation gets time to settle into its own shape? I'd rather have that number."]
  before: 'report(ionisation_energy("H2S"))'
  study: 'report(ionisation_energy("H2S", relax=True))'
- say: ["Standard entropy of N2O at 300, 500 and 700 K.", "Our furnace goes up to 900, so tack that on."]
  before: 'report(entropy("N2O", temperature=[300, 500, 700]))'
  study: 'report(entropy("N2O", temperature=[300, 500, 700, 900]))'
- say: ["Proton affinities for ammonia, methylamine, phosphine and water.", "Nobody in our lab is allowed near phosphine anyway, strike it."]
  before: 'report(proton_affinity(molecule(["ammonia", "methylamine", "phosphine", "water"])))'
  study: 'report(proton_affinity(molecule(["ammonia", "methylamine", "water"])))'
- say: ["Put CO atop on Cu(100), 2x2 with three layers, and tell me the adsorption energy.", "what about the bridge site instead", "ok go back to atop, but with RPBE"]
  before: 'report(adsorption_energy(surface(crystal("Cu"), (1,0,0), (2,2,3)), "CO", site="bridge"))'
  study: 'method(functional="RPBE"); report(adsorption_energy(surface(crystal("Cu"), (1,0,0), (2,2,3)), "CO", site="top"))'
- say: ["Energy of HF at bond lengths 0.86, 0.89, 0.92, 0.95 and 0.98 Å.", "So where does that curve bottom out?"]
  before: 'report(energy(set_distance("HF", [0.86, 0.89, 0.92, 0.95, 0.98])))'
  study: ['report(equilibrium_distance(energy(set_distance("HF", [0.86, 0.89, 0.92, 0.95, 0.98]))))', 'e = energy(set_distance("HF", [0.86, 0.89, 0.92, 0.95, 0.98])); report(e); report(equilibrium_distance(e))']
- say: ["Heat capacity of ethane at 350 K.", "Ugh, fat fingers. 450."]
  before: 'report(heat_capacity("ethane", temperature=350))'
  study: 'report(heat_capacity("ethane", temperature=450))'
- say: ["Dipoles of acetone and DMSO.", "Swap one of them for urea."]
  before: 'report(dipole(molecule(["acetone", "DMSO"])))'
- say: ["How tightly are the two molecules in \"my dimer.xyz\" held together?", "Referee 2 is going to ask about van der Waals, I can feel it. Switch on D3."]
  before: 'report(binding_energy(structure("my dimer.xyz")))'
  study: 'method(dispersion="d3"); report(binding_energy(structure("my dimer.xyz")))'
- say: ["dipole acetamide, pbe0, implicit water", "no solvent"]
  before: 'method(functional="PBE0", solvent="water"); report(dipole("acetamide"))'
  study: 'method(functional="PBE0"); report(dipole("acetamide"))'
- say: ["How much heat comes off when ethane burns completely to CO2 and steam?", "The engineers I work with only speak kJ/mol."]
  before: 'report(reaction_enthalpy(["ethane", "O2"], ["CO2", "water"]))'
  study: 'report(reaction_enthalpy(["ethane", "O2"], ["CO2", "water"]), unit="kJ/mol")'
- say: ["Equation of state for MgO.", "All I need out of that is the bulk modulus."]
  before: 'report(equation_of_state(crystal("MgO")))'
  study: 'report(pick(equation_of_state(crystal("MgO")), "bulk modulus"))'
- say: ["Vibrations of methane.", "Now with all four hydrogens deuterated."]
  before: 'report(frequencies("methane"))'
  study: 'report(frequencies(set_isotope("methane", "D", every=True)))'
- say: ["Polarizability of CO2", "add CS2 and OCS", "sort them, largest on top"]
  before: 'report(polarizability(molecule(["CO2", "CS2", "OCS"])))'
  study: 'report(ranked(polarizability(molecule(["CO2", "CS2", "OCS"])), descending=True))'
- say: ["I'd like a picture of furan's HOMO for a slide, a cube file is fine.", "I said HOMO but I was thinking of the LUMO. Long day."]
  before: 'report(orbital_cube("furan", orbital="HOMO"))'
  study: 'report(orbital_cube("furan", orbital="LUMO"))'
- say: ["Let a methanol molecule jiggle about at 300 K for 200 fs.", "Crank the heat up to 600.", "and run it twice as long"]
  before: 'report(molecular_dynamics("methanol", temperature=600, duration=200))'
  study: 'report(molecular_dynamics("methanol", temperature=600, duration=400))'
- say: ["Binding energy of the ammonia dimer.", "My supervisor won't believe anything but CCSD(T). Redo it at that level."]
  before: 'report(binding_energy("ammonia dimer"))'
- say: ["How hard is it for ammonia to turn inside out like an umbrella?", "Same question for PH3."]
  before: 'report(inversion_barrier("ammonia"))'
  study: ['report(inversion_barrier("PH3"))', 'report(inversion_barrier(molecule(["ammonia", "PH3"])))']
- say: ["Work function of a six-layer Al(111) slab.", "Is six thick enough? Show me 4, 6 and 8 side by side."]
  before: 'report(work_function(surface(crystal("Al"), (1,1,1), layers=6)))'
  study: 'report(work_function(surface(crystal("Al"), (1,1,1), layers=[4, 6, 8])))'
- say: ["Forces on the atoms in water.xyz", "also the dipole", "undo that"]
  before: 'report(forces(structure("water.xyz"))); report(dipole(structure("water.xyz")))'
  study: 'report(forces(structure("water.xyz")))'
- say: ["Which is the most stable of acetaldehyde, vinyl alcohol and oxirane once they're all optimised?", "Give me the IR spectrum of the winner."]
  before: 'report(lowest(energy(relax(molecule(["acetaldehyde", "vinyl alcohol", "oxirane"])))))'
  study: ['report(ir_spectrum(lowest(energy(relax(molecule(["acetaldehyde", "vinyl alcohol", "oxirane"]))))))', 'w = lowest(energy(relax(molecule(["acetaldehyde", "vinyl alcohol", "oxirane"])))); report(w); report(ir_spectrum(w))']
- say: ["BDE (enthalpy) of the O-H bond in methanol", "wrong bond, C-O"]
  before: 'report(bond_dissociation_enthalpy("methanol", elements="O-H"))'
  study: 'report(bond_dissociation_enthalpy("methanol", elements="C-O"))'
- say: ["Could you get the lattice constant of aluminium with LDA, PBE and PBEsol? It's for the methods chapter of my thesis.", "Everyone knows LDA overbinds, so that one can go."]
  before: 'method(functional=["LDA", "PBE", "PBEsol"]); report(lattice_constant(crystal("Al")))'
  study: 'method(functional=["PBE", "PBEsol"]); report(lattice_constant(crystal("Al")))'
- say: ["Free energy change for N2 + 3 H2 -> 2 NH3 at 700 K and 200 bar.", "Halve it."]
  before: 'report(reaction_gibbs_energy(["N2", "H2"], ["NH3"], temperature=700, pressure=200))'
- say: ["How much is phenol stabilised by putting it in water?", "We actually ran the experiment in ethanol."]
  before: 'report(solvation_energy("phenol", solvent="water"))'
  study: 'report(solvation_energy("phenol", solvent="ethanol"))'
- say: ["Does the CN radical want an extra electron, and by how much?", "Measured is 3.86 eV. How far off are we?"]
  before: 'report(electron_affinity("CN"))'
  study: ['report(electron_affinity("CN") - quantity(3.86, "eV"))', 'report(electron_affinity("CN")); report(electron_affinity("CN") - quantity(3.86, "eV"))']
- say: ["ethane torsional barrier, kcal/mol", "keep everything else frozen while it turns"]
  before: 'report(rotation_barrier("ethane"), unit="kcal/mol")'
  study: 'report(rotation_barrier("ethane", relax=False), unit="kcal/mol")'
- say: ["Bands of silicon.", "A DOS to go beside it would be nice.", "Both for diamond rather than Si."]
  before: 'report(band_structure(crystal("Si"))); report(density_of_states(crystal("Si")))'
  study: 'report(band_structure(crystal("diamond"))); report(density_of_states(crystal("diamond")))'
- say: ["What does it cost to make a vacancy in a 2x2x2 block of Cu?", "Too small, the defect will see its images. 3x3x3.", "The cluster admin just emailed me about my quota. Back to the small cell."]
  before: 'report(vacancy_energy(supercell(crystal("Cu"), (3,3,3))))'
  study: 'report(vacancy_energy(supercell(crystal("Cu"), (2,2,2))))'
- say: ["ZPE of formic acid", "in kJ/mol", "and the entropy too, default units are fine for that"]
  before: 'report(zero_point_energy("formic acid"), unit="kJ/mol")'
  study: 'report(zero_point_energy("formic acid"), unit="kJ/mol"); report(entropy("formic acid"))'
- say: ["HOMO-LUMO gap of naphthalene.", "Right, and now the actual S1 excitation from TDDFT."]
  before: 'report(gap("naphthalene"))'
- say: ["Total energy of CO on grids of 0.5, 0.45, 0.4, 0.35 and 0.3 bohr.", "Just tell me at which point it stops changing by more than 1 mHa."]
  before: 'method(hgrid=[0.5, 0.45, 0.4, 0.35, 0.3]); report(energy("CO"))'
  study: 'report(converge(energy("CO", hgrid=[0.5, 0.45, 0.4, 0.35, 0.3]), tolerance="1 mHa"))'
- say: ["How far apart are the singlet and the triplet of CH2?", "Could I see B3LYP and PBE0 for that rather than the default?"]
  before: 'report(spin_gap("CH2"))'
  study: 'method(functional=["B3LYP", "PBE0"]); report(spin_gap("CH2"))'
- say: ["dipole of CC(=O)OC", "pasted the wrong smiles, it's CCOC=O"]
  before: 'report(dipole(smiles("CC(=O)OC")))'
  study: 'report(dipole(smiles("CCOC=O")))'
- say: ["Barrier for HCN going over to HNC, NEB with 5 images.", "That's a bit coarse. Nine."]
  before: 'report(neb("HCN", "HNC", images=5))'
  study: 'report(neb("HCN", "HNC", images=9))'
- say: ["Relax data/slab.xyz.", "Oh, but the magnesium atoms should stay where they are."]
  before: 'report(relax(structure("data/slab.xyz")))'
  study: 'report(relax(fix_atoms(structure("data/slab.xyz"), element="Mg")))'
- say: ["Optimise the geometry of ozone.", "Do it as the neutral molecule with a charge of -1."]
  before: 'report(relax("ozone"))'
- say: ["Gas-phase acidity of formic acid.", "I'm trying to show the students the inductive effect, so put acetic and trifluoroacetic acid in the same table."]
  before: 'report(gas_phase_acidity("formic acid"))'
  study: 'report(gas_phase_acidity(molecule(["formic acid", "acetic acid", "trifluoroacetic acid"])))'
- say: ["Stack two benzenes at 3.4, 3.7 and 4.0 Å and give me the binding curve, with D3.", "I'm curious how bad it looks with the dispersion taken off."]
  before: 'method(dispersion="d3"); report(binding_energy(dimer("benzene", distance=[3.4, 3.7, 4.0])))'
  study: 'report(binding_energy(dimer("benzene", distance=[3.4, 3.7, 4.0])))'
- say: ["surface energy Ag(111)", "+ (100) and (110)", "which one's cheapest"]
  before: 'report(surface_energy(crystal("Ag"), miller=[(1,1,1), (1,0,0), (1,1,0)]))'
  study: ['report(lowest(surface_energy(crystal("Ag"), miller=[(1,1,1), (1,0,0), (1,1,0)])))', 's = surface_energy(crystal("Ag"), miller=[(1,1,1), (1,0,0), (1,1,0)]); report(s); report(lowest(s))']
- say: ["Mulliken charges in chloroform.", "And what would the carbon-13 shift come out as?"]
  before: 'report(atomic_charges("chloroform"))'
- say: ["Heat of formation of methanol.", "Sorry, I've misread my own notes. It's the free energy of formation that goes in the table, not the heat."]
  before: 'report(formation_enthalpy("methanol"))'
  study: 'report(formation_gibbs_energy("methanol"))'
- say: ["Which shapes does n-butane take, and how populated is each at 298 K?", "And in a jet cooled to 50 K?"]
  before: 'report(conformer_ranking("butane", temperature=298))'
  study: ['report(conformer_ranking("butane", temperature=50))', 'report(conformer_ranking("butane", temperature=[298, 50]))']
- say: ["Find the equilibrium lattice parameter of GaAs.", "Now use that value to get the band gap."]
  before: 'report(lattice_constant(crystal("GaAs")))'
  study: ['report(band_gap(crystal("GaAs", a=lattice_constant(crystal("GaAs")))))', 'a = lattice_constant(crystal("GaAs")); report(a); report(band_gap(crystal("GaAs", a=a)))']
- say: ["LUMO of acrolein", "make it acrylonitrile", "nah, first molecule again"]
  before: 'report(lumo("acrylonitrile"))'
  study: 'report(lumo("acrolein"))'
- say: ["Bend H2S through 85, 90, 95, 100 and 140 degrees and give me the energy at each.", "The 140 point wrecks the scale of my plot. Get rid of it."]
  before: 'report(energy(set_angle("H2S", [85, 90, 95, 100, 140])))'
  study: 'report(energy(set_angle("H2S", [85, 90, 95, 100])))'
- say: ["I want to see where an electrophile would be drawn to on pyrrole. Can you write out the electrostatic potential on a grid?", "I'll need the density too, to paint it on."]
  before: 'report(potential_cube("pyrrole"))'
  study: 'report(potential_cube("pyrrole")); report(density_cube("pyrrole"))'
- say: ["Relax the cell of magnesium.", "Squeeze it with 5 GPa while you do.", "Sorry, 15 GPa, I dropped a digit."]
  before: 'report(relax_cell(crystal("Mg"), external_pressure="5 GPa"))'
  study: 'report(relax_cell(crystal("Mg"), external_pressure="15 GPa"))'
- say: ["Solvation energy of aniline in water.", "Change the solvent to acetonitrile."]
  before: 'report(solvation_energy("aniline", solvent="water"))'
- say: ["energy of O2, singlet", "triplet obviously, what was I thinking"]
  before: 'report(energy(molecule("O2", multiplicity=1)))'
  study: 'report(energy(molecule("O2", multiplicity=3)))'
- say: ["Dipole moments for HF, HCl, HBr, CO and NO.", "Only show the ones over 1 debye."]
  before: 'report(dipole(molecule(["HF", "HCl", "HBr", "CO", "NO"])))'
  study: 'report(within(dipole(molecule(["HF", "HCl", "HBr", "CO", "NO"])), above="1 Debye"))'
- say: ["How much energy does it take to put one Mg in place of an Al in a 2x2x2 aluminium supercell?", "Our alloy has changed, the solute is silicon now."]
  before: 'report(substitution_energy(supercell(crystal("Al"), (2,2,2)), "Mg"))'
  study: 'report(substitution_energy(supercell(crystal("Al"), (2,2,2)), "Si"))'
- say: ["Atom-by-atom Mayer bond orders for butadiene.", "Tidy up the geometry first, would you?"]
  before: 'report(bond_orders("butadiene", by="atom"))'
  study: 'report(bond_orders(relax("butadiene"), by="atom"))'
- say: ["Optimise thiophene and then give me the gap.", "I'm short of time, so skip the optimisation and use the geometry as it comes."]
  before: 'report(gap(relax("thiophene")))'
  study: 'report(gap("thiophene"))'
- say: ["ΔG for CO + H2O -> CO2 + H2 at 500 K", "I'd like ΔH and ΔS at that temperature as well"]
  before: 'report(reaction_gibbs_energy(["CO", "H2O"], ["CO2", "H2"], temperature=500))'
  study: 'report(reaction_gibbs_energy(["CO", "H2O"], ["CO2", "H2"], temperature=500)); report(reaction_enthalpy(["CO", "H2O"], ["CO2", "H2"], temperature=500)); report(reaction_entropy(["CO", "H2O"], ["CO2", "H2"], temperature=500))'
- say: ["Ionisation energy of the neon atom with Hartree-Fock.", "Now LDA.", "Now B3LYP, just that one."]
  before: 'method(functional="LDA"); report(ionisation_energy("Ne"))'
  study: 'method(functional="B3LYP"); report(ionisation_energy("Ne"))'
- say: ["Band gap of silicon.", "Dope it."]
  before: 'report(band_gap(crystal("Si")))'
- say: ["Is any charge passed between the two waters in \"my dimer.xyz\"? I want the net charge on each molecule.", "While you're there, how pure is each as a fragment?"]
  before: 'report(fragment_charges(structure("my dimer.xyz")))'
  study: ['report(fragment_charges(structure("my dimer.xyz"))); report(fragment_purity(structure("my dimer.xyz")))', 'report(fragment_analysis(structure("my dimer.xyz")))']
- say: ["Simulate the infrared spectrum of acetone with 10 cm-1 wide lines.", "Our spectrometer is nowhere near that good. 30 is more like it."]
  before: 'report(ir_spectrum("acetone", line_width=10))'
  study: 'report(ir_spectrum("acetone", line_width=30))'
- say: ["Cu energy at a = 3.50, 3.55, 3.60, 3.65, 3.70", "fit birch murnaghan to those"]
  before: 'report(energy(crystal("Cu", a=[3.50, 3.55, 3.60, 3.65, 3.70])))'
  study: ['report(birch_murnaghan(energy(crystal("Cu", a=[3.50, 3.55, 3.60, 3.65, 3.70]))))', 'e = energy(crystal("Cu", a=[3.50, 3.55, 3.60, 3.65, 3.70])); report(e); report(birch_murnaghan(e))']
- say: ["HOMO energies of benzene, toluene and aniline.", "Drop toluene.", "Hmm, my co-author wants it after all. Put it back."]
  before: 'report(homo(molecule(["benzene", "aniline"])))'
  study: 'report(homo(molecule(["benzene", "toluene", "aniline"])))'
- say: ["Relax NO2.", "That's meant to be nitrite, so it needs a minus charge."]
  before: 'report(relax("NO2"))'
  study: 'report(relax(molecule("NO2", charge=-1)))'
- say: ["How deep is the potential well of F2? No zero-point correction, just the bond dissociation energy.", "Cl2 and Br2 to complete the series, and everything in eV."]
  before: 'report(bond_dissociation_energy("F2"))'
  study: 'report(bond_dissociation_energy(molecule(["F2", "Cl2", "Br2"])), unit="eV")'
- say: ["Polarisability of ammonia, hgrid 0.4, crmult 5.", "The tails matter for this property. Take crmult to 8 and leave the spacing."]
  before: 'method(hgrid=0.4, crmult=5); report(polarizability("ammonia"))'
  study: 'method(hgrid=0.4, crmult=8); report(polarizability("ammonia"))'
- say: ["Lattice constant of NaCl.", "With PBEsol.", "Good. From there, the phonon dispersion along the usual path."]
  before: 'method(functional="PBEsol"); report(lattice_constant(crystal("NaCl")))'
- say: ["Reaction energy for hydrogenating ethylene to ethane.", "Start from acetylene instead, still ending at ethane."]
  before: 'report(reaction_energy(["ethylene", "H2"], ["ethane"]))'
  study: 'report(reaction_energy(["acetylene", "H2"], ["ethane"]))'
- say: ["What are the bond lengths in water.xyz? No calculation, just read them off.", "OK those look rough. Optimise it and show me what they become."]
  before: 'report(measure(structure("water.xyz"), measures="distances"))'
  study: ['report(geometry(relax(structure("water.xyz"))))', 'report(relax(structure("water.xyz")))', 'report(measure(relax(structure("water.xyz")), measures="distances"))']
- say: ["Cp, S and G of propane at 400 K", "don't need G"]
  before: 'report(heat_capacity("propane", temperature=400)); report(entropy("propane", temperature=400)); report(gibbs_energy("propane", temperature=400))'
  study: 'report(heat_capacity("propane", temperature=400)); report(entropy("propane", temperature=400))'
- say: ["Twist H2O2 to dihedrals of 0, 60, 120 and 180 and get the energies.", "Fill in the gaps so there's a point every 30 degrees."]
  before: 'report(energy(set_dihedral("H2O2", [0, 60, 120, 180])))'
  study: 'report(energy(set_dihedral("H2O2", [0, 30, 60, 90, 120, 150, 180])))'
- say: ["Where does the unpaired electron sit in the allyl radical? A cube I can open in VMD would be ideal.", "Thanks! Do benzyl in its place, that's the one that made it into the paper."]
  before: 'report(density_cube("allyl radical", spin_density=True))'
  study: 'report(density_cube("benzyl radical", spin_density=True))'
- say: ["Band gap of Si stretched by 2% in all directions.", "I had the sign backwards, it's under compression."]
  before: 'report(band_gap(strained(crystal("Si"), strain=2)))'
  study: 'report(band_gap(strained(crystal("Si"), strain=-2)))'
- say: ["Optimise formamide.", "Is that a true minimum? Check for imaginary modes."]
  before: 'report(relax("formamide"))'
  study: ['report(frequencies(relax("formamide")))', 'report(frequencies("formamide"))', 'report(relax("formamide")); report(frequencies(relax("formamide")))']
- say: ["Frequencies of HCN.", "Run it again with the settings Marta used last spring."]
  before: 'report(frequencies("HCN"))'
- say: ["EA of Cl atom in kJ/mol", "eV", "sorry, kJ/mol was right"]
  before: 'report(electron_affinity("Cl"), unit="eV")'
  study: 'report(electron_affinity("Cl"), unit="kJ/mol")'
- say: ["List the Kohn-Sham levels of N2.", "CO is isoelectronic, so I'd love to have it alongside."]
  before: 'report(orbital_energies("N2"))'
  study: 'report(orbital_energies(molecule(["N2", "CO"])))'
- say: ["Enthalpy to rip benzene into separate atoms.", "At absolute zero, I should have said."]
  before: 'report(atomization_enthalpy("benzene"))'
  study: 'report(atomization_enthalpy("benzene", temperature=0))'
- say: ["H on Pt(111), 2x2x3 slab, adsorption energy on top and bridge", "freeze the bottom two layers"]
  before: 'report(adsorption_energy(surface(crystal("Pt"), (1,1,1), (2,2,3)), "H", site=["top", "bridge"]))'
  study: 'report(adsorption_energy(surface(crystal("Pt"), (1,1,1), (2,2,3), fixed_layers=2), "H", site=["top", "bridge"]))'
- say: ["Gap of ethylene at PBE0 with a 0.3 grid.", "That'll take forever on my laptop. Forget the grid setting, use whatever you normally do."]
  before: 'method(functional="PBE0", hgrid=0.3); report(gap("ethylene"))'
  study: 'method(functional="PBE0"); report(gap("ethylene"))'
- say: ["Get me the gaps of furan, pyrrole and thiophene.", "For whichever has the narrowest, write out the HOMO as a cube."]
  before: 'report(gap(molecule(["furan", "pyrrole", "thiophene"])))'
  study: ['report(orbital_cube(lowest(gap(molecule(["furan", "pyrrole", "thiophene"]))), orbital="HOMO"))', 'g = gap(molecule(["furan", "pyrrole", "thiophene"])); report(g); report(orbital_cube(lowest(g), orbital="HOMO"))']
- say: ["Entropy of methane at 1 bar and 300 K.", "The reservoir is at 80 bar and 360 K, so use those."]
  before: 'report(entropy("methane", temperature=300, pressure=1))'
  study: 'report(entropy("methane", temperature=360, pressure=80))'
- say: ["Take the acidic proton off acetic acid and optimise what's left.", "Do that in water rather than in vacuum."]
  before: 'report(relax(deprotonate("acetic acid")))'
  study: 'method(solvent="water"); report(relax(deprotonate("acetic acid")))'
- say: ["band structure of gold", "with spin-orbit pls"]
  before: 'report(band_structure(crystal("Au")))'
- say: ["Stick a proton on formaldehyde and relax it.", "Where has the positive charge gone in the relaxed ion? Per atom, please."]
  before: 'report(relax(protonate("formaldehyde")))'
  study: ['report(atomic_charges(relax(protonate("formaldehyde"))))', 'm = relax(protonate("formaldehyde")); report(m); report(atomic_charges(m))']
- say: ["Replace one H of methane with F and give me the dipole.", "Cl, not F."]
  before: 'report(dipole(substitute("methane", "F", element="H")))'
  study: 'report(dipole(substitute("methane", "Cl", element="H")))'
- say: ["Energy profile along CO, formaldehyde, methanol, balancing with H2.", "Carry on one more step, to methane, with water as the other reference."]
  before: 'report(energy_profile(["CO", "formaldehyde", "methanol"], references=["H2"]))'
  study: 'report(energy_profile(["CO", "formaldehyde", "methanol", "methane"], references=["H2", "water"]))'
- say: ["DOS of bulk Al, 6x6x6 mesh", "12x12x12", "revert"]
  before: 'method(kpoints=(12,12,12)); report(density_of_states(crystal("Al")))'
  study: 'method(kpoints=(6,6,6)); report(density_of_states(crystal("Al")))'
- say: ["Hello! I'm new in the group and was told to start with something easy: the HOMO, the LUMO and the dipole of water, using B3LYP.", "Apparently only the dipole was wanted. Sorry for the trouble!"]
  before: 'method(functional="B3LYP"); report(homo("water")); report(lumo("water")); report(dipole("water"))'
  study: 'method(functional="B3LYP"); report(dipole("water"))'
- say: ["How strongly does each vibration of CO2 absorb in the infrared?", "Label the carbon as 13C."]
  before: 'report(ir_intensities("CO2"))'
  study: 'report(ir_intensities(set_isotope("CO2", "13C")))'
- say: ["Vertical IP of acetone.", "Now the adiabatic one too, I want both in front of me."]
  before: 'report(ionisation_energy("acetone"))'
  study: 'report(ionisation_energy("acetone")); report(ionisation_energy("acetone", relax=True))'
- say: ["Dipole of the structure in water.xyz.", "Oops, wrong file. I meant the dimer one."]
  before: 'report(dipole(structure("water.xyz")))'
  study: 'report(dipole(structure("my dimer.xyz")))'
- say: ["Proton affinity of pyridine.", "And of water.", "How much bigger is pyridine's than water's?"]
  before: 'report(proton_affinity(molecule(["pyridine", "water"])))'
  study: ['report(proton_affinity("pyridine") - proton_affinity("water"))', 'report(proton_affinity(molecule(["pyridine", "water"]))); report(proton_affinity("pyridine") - proton_affinity("water"))']
- say: ["Atomisation energy of N2 with PBE0 and with BLYP.", "Just keep the other one."]
  before: 'method(functional=["PBE0", "BLYP"]); report(atomization_energy("N2"))'
- say: ["Total energy of fcc iron.", "I was thinking of room-temperature iron, so that should be bcc."]
  before: 'report(energy(crystal("Fe", lattice="fcc")))'
  study: ['report(energy(crystal("Fe", lattice="bcc")))', 'report(energy(crystal("Fe")))']
- say: ["MD on the water dimer, 150 K, 400 steps of 1 fs", "timestep's too big for O-H stretches, halve it"]
  before: 'report(molecular_dynamics("water dimer", temperature=150, steps=400, timestep=1))'
  study: 'report(molecular_dynamics("water dimer", temperature=150, steps=400, timestep=0.5))'
- say: ["How much energy do I need to lift an electron out of a Cu(111) surface into the vacuum?", "Try silver.", "Let's have copper back, but keep silver as well."]
  before: 'report(work_function(surface(crystal("Ag"), (1,1,1))))'
  study: 'report(work_function(surface(crystal(["Cu", "Ag"]), (1,1,1))))'
- say: ["Solvation energies of methanol, acetone, benzene and urea in water.", "Put them in order, most stabilised first."]
  before: 'report(solvation_energy(molecule(["methanol", "acetone", "benzene", "urea"]), solvent="water"))'
  study: 'report(ranked(solvation_energy(molecule(["methanol", "acetone", "benzene", "urea"]), solvent="water")))'
- say: ["Gibbs energy of formation of NO at 298, 1000 and 2000 K. It's for a lecture on why engines make NOx.", "Change the middle one to 1500."]
  before: 'report(formation_gibbs_energy("NO", temperature=[298, 1000, 2000]))'
  study: 'report(formation_gibbs_energy("NO", temperature=[298, 1500, 2000]))'
- say: ["ZPE of D2O", "actually plain water, no deuterium"]
  before: 'report(zero_point_energy(set_isotope("water", "D", every=True)))'
  study: 'report(zero_point_energy("water"))'
- say: ["Energy of H2 with the atoms at 0 0 0 and 0 0 0.80, in angstrom.", "What's pulling on them at that separation? Add the forces."]
  before: 'report(energy(coordinates("2 angstroem\nfree\nH 0 0 0\nH 0 0 0.80")))'
  study: 'h = coordinates("2 angstroem\nfree\nH 0 0 0\nH 0 0 0.80"); report(energy(h)); report(forces(h))'
- say: ["Gas-phase acidity of phenol.", "Nice. Now how fast does it hand that proton to hydroxide in solution? I need a rate constant."]
  before: 'report(gas_phase_acidity("phenol"))'
- say: ["Relax the three lowest conformers of 1-propanol and list their energies.", "Make it five.", "and the dipole of the most stable one"]
  before: 'report(energy(relax(conformers("1-propanol", count=5))))'
  study: ['e = energy(relax(conformers("1-propanol", count=5))); report(e); report(dipole(lowest(e)))', 'report(dipole(lowest(energy(relax(conformers("1-propanol", count=5))))))']
- say: ["Formation energy of an Mg vacancy in MgO, 2x2x2 supercell.", "I'm after the F centre, so it's the oxygen that should be missing. My mistake."]
  before: 'report(vacancy_energy(supercell(crystal("MgO"), (2,2,2)), element="Mg"))'
  study: 'report(vacancy_energy(supercell(crystal("MgO"), (2,2,2)), element="O"))'
- say: ["Barrier to rotation about the C-O bond of methanol.", "Use finer steps, 10 degrees, and quote it in kJ/mol."]
  before: 'report(rotation_barrier("methanol", elements="C-O"))'
  study: 'report(rotation_barrier("methanol", elements="C-O", angle_step=10), unit="kJ/mol")'
- say: ["polarisabilty He Ne Ar Kr", "minus the last two"]
  before: 'report(polarizability(molecule(["He", "Ne", "Ar", "Kr"])))'
  study: 'report(polarizability(molecule(["He", "Ne"])))'
- say: ["Is N2O4 falling apart into NO2 favourable at 298 K?", "Write it the other way round, as the dimerisation."]
  before: 'report(reaction_gibbs_energy(["N2O4"], ["NO2"], temperature=298))'
  study: 'report(reaction_gibbs_energy(["NO2"], ["N2O4"], temperature=298))'
- say: ["Dipole of nitromethane.", "Use B3LYP and put it in ethanol.", "Keep the ethanol but go back to the functional we started with."]
  before: 'method(functional="B3LYP", solvent="ethanol"); report(dipole("nitromethane"))'
  study: ['method(solvent="ethanol"); report(dipole("nitromethane"))', 'method(functional="PBE", solvent="ethanol"); report(dipole("nitromethane"))']
- say: ["How stiff is diamond under uniform compression?", "For contrast, include Si and Ge."]
  before: 'report(pick(equation_of_state(crystal("diamond")), "bulk modulus"))'
  study: ['report(pick(equation_of_state(crystal(["diamond", "Si", "Ge"])), "bulk modulus"))', 'report(equation_of_state(crystal(["diamond", "Si", "Ge"])))']
- say: ["Relax ammonia.", "Freeze that geometry, take one electron away, and give me the energy of the cation."]
  before: 'report(relax("ammonia"))'
  study: ['report(energy(set_state(relax("ammonia"), charge=1)))', 'm = relax("ammonia"); report(m); report(energy(set_state(m, charge=1)))']
- say: ["Energy of a water molecule.", "Now as a doublet, still neutral, same atoms."]
  before: 'report(energy("water"))'
- say: ["In \"my dimer.xyz\", how does fragment 1 interact with the other fragments?", "Look at it from fragment 2's side instead."]
  before: 'report(fragment_interactions(structure("my dimer.xyz"), target=1))'
  study: 'report(fragment_interactions(structure("my dimer.xyz"), target=2))'
- say: ["N2 energy at 1.05, 1.10 and 11.5 Å", "that last one should be 1.15 lol"]
  before: 'report(energy(set_distance("N2", [1.05, 1.10, 11.5])))'
  study: 'report(energy(set_distance("N2", [1.05, 1.10, 1.15])))'
- say: ["Free energy cost of splitting H2 into atoms at 3000 K.", "We run the plasma torch on oxygen these days, so O2 in place of hydrogen, and at 4000 K."]
  before: 'report(atomization_gibbs_energy("H2", temperature=3000))'
  study: 'report(atomization_gibbs_energy("O2", temperature=4000))'
- say: ["Cube files for the HOMO and LUMO of benzene.", "I'm nearly out of disk. Just the occupied one."]
  before: 'report(orbital_cube("benzene", orbital=["HOMO", "LUMO"]))'
  study: 'report(orbital_cube("benzene", orbital="HOMO"))'
- say: ["Pull one hydrogen atom off ethane and optimise the radical.", "Then let me see its spin density, on the optimised structure."]
  before: 'report(relax(remove_atom("ethane", element="H")))'
  study: ['report(density_cube(relax(remove_atom("ethane", element="H")), spin_density=True))', 'r = relax(remove_atom("ethane", element="H")); report(r); report(density_cube(r, spin_density=True))']
- say: ["Binding energy of the methane dimer with revPBE.", "Add D3.", "And report it in meV."]
  before: 'method(functional="revPBE", dispersion="d3"); report(binding_energy("methane dimer"))'
  study: 'method(functional="revPBE", dispersion="d3"); report(binding_energy("methane dimer"), unit="meV")'
- say: ["Gap of LiF, the crystal.", "PBE will be miles too low. Do G0W0 on top."]
  before: 'report(band_gap(crystal("LiF")))'
- say: ["Enthalpy of CO2 at 300, 600 and 900 K.", "Hang on, what the process people asked for is Cp. Same temperatures."]
  before: 'report(enthalpy("CO2", temperature=[300, 600, 900]))'
  study: 'report(heat_capacity("CO2", temperature=[300, 600, 900]))'
- say: ["Frequencies of ethylene.", "Make that the IR spectrum.", "Forget I said that, the list of frequencies was all I needed."]
  before: 'report(ir_spectrum("ethylene"))'
  study: 'report(frequencies("ethylene"))'
- say: ["Build Al(100), 2x2 and 4 layers, with an O atom in the hollow site, and relax it.", "Same slab, but the adsorbate should be N."]
  before: 'report(relax(add_adsorbate(surface(crystal("Al"), (1,0,0), (2,2,4)), "O", site="hollow")))'
  study: 'report(relax(add_adsorbate(surface(crystal("Al"), (1,0,0), (2,2,4)), "N", site="hollow")))'
- say: ["Electron affinities of F, Cl, O, S and OH.", "top three only"]
  before: 'report(electron_affinity(molecule(["F", "Cl", "O", "S", "OH"])))'
  study: 'report(best(electron_affinity(molecule(["F", "Cl", "O", "S", "OH"])), count=3, descending=True))'
- say: ["What's the singlet-triplet splitting in O2?", "I'd also like NH in there."]
  before: 'report(spin_gap("O2"))'
  study: 'report(spin_gap(molecule(["O2", "NH"])))'
- say: ["Relax the NaCl cell under 10 GPa.", "Let the pressure off."]
  before: 'report(relax_cell(crystal("NaCl"), external_pressure="10 GPa"))'
  study: ['report(relax_cell(crystal("NaCl")))', 'report(relax_cell(crystal("NaCl"), external_pressure=0))']
- say: ["Dipole of CO at the HF level.", "No no, HF is the second molecule I wanted, I garbled that. CO and HF, both with ordinary PBE."]
  before: 'method(functional="HF"); report(dipole("CO"))'
  study: ['report(dipole(molecule(["CO", "HF"])))', 'method(functional="PBE"); report(dipole(molecule(["CO", "HF"])))']
- say: ["How strong is the C-H bond in methane, the way the tables quote it?", "The handbook has 439 kJ/mol. Subtract that so I can see the error."]
  before: 'report(bond_dissociation_enthalpy("methane", elements="C-H"))'
  study: ['report(bond_dissociation_enthalpy("methane", elements="C-H") - quantity(439, "kJ/mol"))', 'b = bond_dissociation_enthalpy("methane", elements="C-H"); report(b); report(b - quantity(439, "kJ/mol"))']
- say: ["opt imidazole", "w/ pbe0", "+ dipole at the optimised geom"]
  before: 'method(functional="PBE0"); report(relax("imidazole"))'
  study: ['method(functional="PBE0"); report(relax("imidazole")); report(dipole(relax("imidazole")))', 'method(functional="PBE0"); report(dipole(relax("imidazole")))']
- say: ["Work function of Pt(111).", "Now a different facet."]
  before: 'report(work_function(surface(crystal("Pt"), (1,1,1))))'
- say: ["Density of states for benzene with 0.1 eV broadening.", "Looks like a comb. Smear it out to 0.4."]
  before: 'report(density_of_states("benzene", broadening=0.1))'
  study: 'report(density_of_states("benzene", broadening=0.4))'
- say: ["I'm checking the numbers in a manuscript I have to referee by Friday. They give the heats of formation of ethane, ethylene and acetylene. Can you compute all three?", "On a closer read they have propene, not ethylene."]
  before: 'report(formation_enthalpy(molecule(["ethane", "ethylene", "acetylene"])))'
  study: 'report(formation_enthalpy(molecule(["ethane", "propene", "acetylene"])))'
- say: ["Energy of silicon with 2x2x2, 4x4x4 and 6x6x6 k-points.", "Extend that with 8x8x8."]
  before: 'method(kpoints=[(2,2,2), (4,4,4), (6,6,6)]); report(energy(crystal("Si")))'
  study: 'method(kpoints=[(2,2,2), (4,4,4), (6,6,6), (8,8,8)]); report(energy(crystal("Si")))'
- say: ["Adiabatic electron affinity of SO2.", "Don't let the atoms move after all. Vertical."]
  before: 'report(electron_affinity("SO2", relax=True))'
  study: 'report(electron_affinity("SO2"))'
- say: ["Entropy change when ethanol loses water to give ethylene, at 450 K.", "Try 600 K.", "Go back to the earlier temperature and give me the enthalpy change instead."]
  before: 'report(reaction_entropy(["ethanol"], ["ethylene", "water"], temperature=600))'
  study: 'report(reaction_enthalpy(["ethanol"], ["ethylene", "water"], temperature=450))'
- say: ["Mulliken charges and the HOMO of urea.", "Never mind the charges."]
  before: 'report(atomic_charges("urea")); report(homo("urea"))'
  study: 'report(homo("urea"))'
- say: ["Break the C-C bond of ethane and give me the energies of the two pieces.", "Let each piece relax before you take its energy."]
  before: 'report(energy(break_bond("ethane", elements="C-C")))'
  study: 'report(energy(relax(break_bond("ethane", elements="C-C"))))'
- say: ["Lattice constant of copper.", "So at what temperature would it melt?"]
  before: 'report(lattice_constant(crystal("Cu")))'
- say: ["Inversion barrier of NF3", "typo, NH3", "in cm-1"]
  before: 'report(inversion_barrier("NH3"))'
  study: 'report(inversion_barrier("NH3"), unit="cm-1")'
- say: ["Ionisation energies of Li, Na and K atoms.", "Which gives up its electron most easily?"]
  before: 'report(ionisation_energy(molecule(["Li", "Na", "K"])))'
  study: ['report(lowest(ionisation_energy(molecule(["Li", "Na", "K"]))))', 'i = ionisation_energy(molecule(["Li", "Na", "K"])); report(i); report(lowest(i))']
- say: ["Total energy of a 2x1x1 silicon supercell.", "Knock one atom out of it."]
  before: 'report(energy(supercell(crystal("Si"), (2,1,1))))'
  study: 'report(energy(vacancy(supercell(crystal("Si"), (2,1,1)))))'
- say: ["How well does the water stick in data/slab.xyz?", "People tell me revPBE with Grimme's D3 is the thing for water on oxides. Let's use that."]
  before: 'report(binding_energy(structure("data/slab.xyz")))'
  study: 'method(functional="revPBE", dispersion="d3"); report(binding_energy(structure("data/slab.xyz")))'
- say: ["Dipole of glycine in water, ethanol and mesitylene.", "Leave out the non-polar solvent."]
  before: 'method(solvent=["water", "ethanol", "mesitylene"]); report(dipole("glycine"))'
  study: 'method(solvent=["water", "ethanol"]); report(dipole("glycine"))'
- say: ["Zero-point energy of HCl.", "Now for DCl.", "What I'm really after is the first minus the second."]
  before: 'report(zero_point_energy(set_isotope("HCl", "D")))'
  study: 'report(zero_point_energy("HCl") - zero_point_energy(set_isotope("HCl", "D")))'
- say: ["gap of hexatriene", "pbe0, hgrid .35", "scrap both of those settings"]
  before: 'method(functional="PBE0", hgrid=0.35); report(gap("hexatriene"))'
  study: 'report(gap("hexatriene"))'
- say: ["Relax acetic acid with B3LYP.", "To match the paper, use the 6-311++G(d,p) basis."]
  before: 'method(functional="B3LYP"); report(relax("acetic acid"))'
- say: ["Find the pass between vinyl alcohol and acetaldehyde. How high is it from the enol side?", "And coming from the aldehyde? That direction is the one I need."]
  before: 'report(neb("vinyl alcohol", "acetaldehyde"))'
  study: 'report(neb("acetaldehyde", "vinyl alcohol"))'
- say: ["Al(110) surface energy with a 5-layer slab.", "Did I write 110? I meant 100."]
  before: 'report(surface_energy(crystal("Al"), miller=(1,1,0), layers=5))'
  study: 'report(surface_energy(crystal("Al"), miller=(1,0,0), layers=5))'
- say: ["Dipole and gap of aniline from a single run.", "Throw the total energy in too."]
  before: 'report(single_point("aniline", properties=("dipole", "gap")))'
  study: ['report(single_point("aniline", properties=("dipole", "gap", "energy")))', 'report(dipole("aniline")); report(gap("aniline")); report(energy("aniline"))']
- say: ["Add a hydrogen atom to ethylene and give me the energy.", "Have a chlorine atom attack instead."]
  before: 'report(energy(add_atom("ethylene", "H")))'
  study: 'report(energy(add_atom("ethylene", "Cl")))'
- say: ["Relax water.xyz with the oxygen pinned.", "Unpin it, let everything move."]
  before: 'report(relax(fix_atoms(structure("water.xyz"), element="O")))'
  study: 'report(relax(structure("water.xyz")))'
- say: ["Optimised energies of 1-butene, cis-2-butene, trans-2-butene and isobutene.", "Keep only those within 2 kcal/mol of the best."]
  before: 'report(energy(relax(molecule(["1-butene", "cis-2-butene", "trans-2-butene", "isobutene"]))))'
  study: 'report(within(energy(relax(molecule(["1-butene", "cis-2-butene", "trans-2-butene", "isobutene"]))), window="2 kcal/mol"))'
- say: ["Gibbs energy of ammonia at 25 K.", "Celsius! 25 Celsius. We're not doing astrochemistry."]
  before: 'report(gibbs_energy("ammonia", temperature=25))'
  study: 'report(gibbs_energy("ammonia", temperature=298.15))'
- say: ["Bond dissociation energy of the C-C bond in ethanol.", "Now break the other bond."]
  before: 'report(bond_dissociation_energy("ethanol", elements="C-C"))'
- say: ["Is SiC a direct or an indirect semiconductor, and how wide is the gap?", "I'd like to see the whole dispersion of the electronic bands as well, for the supplementary."]
  before: 'report(band_gap(crystal("SiC")))'
  study: 'report(band_gap(crystal("SiC"))); report(band_structure(crystal("SiC")))'
- say: ["Ar2 binding at 3.4 3.6 3.8 4.0 4.2 A, D3", "minimum?"]
  before: 'method(dispersion="d3"); report(binding_energy(dimer("Ar", distance=[3.4, 3.6, 3.8, 4.0, 4.2])))'
  study: ['method(dispersion="d3"); report(equilibrium_distance(binding_energy(dimer("Ar", distance=[3.4, 3.6, 3.8, 4.0, 4.2]))))', 'method(dispersion="d3"); b = binding_energy(dimer("Ar", distance=[3.4, 3.6, 3.8, 4.0, 4.2])); report(b); report(equilibrium_distance(b))', 'method(dispersion="d3"); report(lowest(binding_energy(dimer("Ar", distance=[3.4, 3.6, 3.8, 4.0, 4.2]))))']
- say: ["How easily is the electron cloud of SF6 distorted by a field?", "SF6 is being phased out of our switchgear. Do CF4 for me and forget the first."]
  before: 'report(polarizability("SF6"))'
  study: 'report(polarizability("CF4"))'
- say: ["Conformers of ethylene glycol, ranked.", "In water.", "Hmm, no, the microwave data are gas phase. Take that back."]
  before: 'method(solvent="water"); report(conformer_ranking("ethylene glycol"))'
  study: 'report(conformer_ranking("ethylene glycol"))'
- say: ["Reaction enthalpy of methane + O2 giving CO2 and water.", "The burner runs rich, so the carbon leaves as CO rather than CO2."]
  before: 'report(reaction_enthalpy(["methane", "O2"], ["CO2", "water"]))'
  study: 'report(reaction_enthalpy(["methane", "O2"], ["CO", "water"]))'
- say: ["Atomisation energy of CO2 with PBE.", "Can I have RPBE and revPBE columns next to it?"]
  before: 'method(functional="PBE"); report(atomization_energy("CO2"))'
  study: 'method(functional=["PBE", "RPBE", "revPBE"]); report(atomization_energy("CO2"))'
- say: ["MD of ammonia, 100 fs at 300 K.", "Cool it to -50 K."]
  before: 'report(molecular_dynamics("ammonia", temperature=300, duration=100))'
- say: ["Band gap of silicon at a = 5.34 Å.", "Transposed two digits there. 5.43."]
  before: 'report(band_gap(crystal("Si", a=5.34)))'
  study: ['report(band_gap(crystal("Si", a=5.43)))', 'report(band_gap(set_lattice_constant(crystal("Si"), 5.43)))']
- say: ["Acidities of HF, HCl, H2S and methanol in the gas phase, in kcal/mol.", "Only the two hydrogen halides, on reflection."]
  before: 'report(gas_phase_acidity(molecule(["HF", "HCl", "H2S", "methanol"])), unit="kcal/mol")'
  study: 'report(gas_phase_acidity(molecule(["HF", "HCl"])), unit="kcal/mol")'
- say: ["Optimise cyclopropane with LDA as a quick first pass.", "Now a PBE0 single-point energy on that LDA structure."]
  before: 'method(functional="LDA"); report(relax("cyclopropane"))'
  study: ['report(energy(relax("cyclopropane", functional="LDA"), functional="PBE0"))', 'method(functional="LDA"); m = relax("cyclopropane"); report(m); report(energy(m, functional="PBE0"))']
- say: ["Electron density cube for the OH radical.", "It's the up-minus-down density I want, not the total."]
  before: 'report(density_cube("OH"))'
  study: 'report(density_cube("OH", spin_density=True))'
- say: ["CO on Pd(111) top site, 2x2x3, Eads", "flip it so the oxygen points at the metal"]
  before: 'report(adsorption_energy(surface(crystal("Pd"), (1,1,1), (2,2,3)), "CO", site="top"))'
  study: 'report(adsorption_energy(surface(crystal("Pd"), (1,1,1), (2,2,3)), "CO", site="top", down="O"))'
- say: ["Entropy of water vapour at 373 K.", "Heat capacity too.", "And repeat both for H2S, keeping water."]
  before: 'report(entropy("water", temperature=373)); report(heat_capacity("water", temperature=373))'
  study: 'report(entropy(molecule(["water", "H2S"]), temperature=373)); report(heat_capacity(molecule(["water", "H2S"]), temperature=373))'
- say: ["LUMO of benzoquinone.", "And how would it look on a cyclic voltammogram at 100 mV/s? Simulate the trace."]
  before: 'report(lumo("benzoquinone"))'
- say: ["Forces on methanol.", "Switch to the dipole.", "Actually let me have the forces again, on top of the dipole."]
  before: 'report(dipole("methanol"))'
  study: 'report(dipole("methanol")); report(forces("methanol"))'
- say: ["Equation of state of lithium, sampling strains of -4, -2, 0, 2 and 4 percent.", "Tighten the range: -2, -1, 0, 1, 2."]
  before: 'report(equation_of_state(crystal("Li"), strains=[-4, -2, 0, 2, 4]))'
  study: 'report(equation_of_state(crystal("Li"), strains=[-2, -1, 0, 1, 2]))'
- say: ["We see a mystery band in our matrix isolation experiment and suspect ketene. What does its IR spectrum look like?", "The other suspect is glyoxal, so I need that one too."]
  before: 'report(ir_spectrum("ketene"))'
  study: 'report(ir_spectrum(molecule(["ketene", "glyoxal"])))'
- say: ["IP of benzene in eV, B3LYP, crmult 7", "lose the crmult"]
  before: 'method(functional="B3LYP", crmult=7); report(ionisation_energy("benzene"), unit="eV")'
  study: 'method(functional="B3LYP"); report(ionisation_energy("benzene"), unit="eV")'
- say: ["Dipoles of fluoromethane, difluoromethane and fluoroform.", "Take the most polar one and tell me its solvation energy in water."]
  before: 'report(dipole(molecule(["fluoromethane", "difluoromethane", "fluoroform"])))'
  study: ['report(solvation_energy(highest(dipole(molecule(["fluoromethane", "difluoromethane", "fluoroform"]))), solvent="water"))', 'd = dipole(molecule(["fluoromethane", "difluoromethane", "fluoroform"])); report(d); report(solvation_energy(highest(d), solvent="water"))']
- say: ["Optimise the Fe2 molecule as a quintet.", "I misremembered, the ground state is a septet."]
  before: 'report(relax(molecule("Fe2", multiplicity=5)))'
  study: 'report(relax(molecule("Fe2", multiplicity=7)))'
- say: ["Band gap of GaAs.", "Use HSE06, that's what everyone in our field does."]
  before: 'report(band_gap(crystal("GaAs")))'
- say: ["Work function of Mg(0001), with 10 Å of vacuum.", "Double the vacuum."]
  before: 'report(work_function(surface(crystal("Mg"), (0,0,1), vacuum=10)))'
  study: 'report(work_function(surface(crystal("Mg"), (0,0,1), vacuum=20)))'
- say: ["Proton affinity of acetone.", "Do dimethyl ether instead.", "One step back please, I was looking at the wrong line of my list."]
  before: 'report(proton_affinity("dimethyl ether"))'
  study: 'report(proton_affinity("acetone"))'
- say: ["What's the HOMO of ammonia?", "And the first empty level, while you're at it."]
  before: 'report(homo("ammonia"))'
  study: 'report(homo("ammonia")); report(lumo("ammonia"))'
- say: ["Cost of substituting one P into a 2x2x2 Si supercell.", "I need p-type, not n-type. Boron.", "and use a 2x2x2 k mesh"]
  before: 'report(substitution_energy(supercell(crystal("Si"), (2,2,2)), "B"))'
  study: 'method(kpoints=(2,2,2)); report(substitution_energy(supercell(crystal("Si"), (2,2,2)), "B"))'
- say: ["ΔG of CO2 + H2 -> methanol + water at 500 K, for 1, 50 and 100 bar.", "Nobody runs it at one bar. Remove that."]
  before: 'report(reaction_gibbs_energy(["CO2", "H2"], ["methanol", "water"], temperature=500, pressure=[1, 50, 100]))'
  study: 'report(reaction_gibbs_energy(["CO2", "H2"], ["methanol", "water"], temperature=500, pressure=[50, 100]))'
- say: ["Dipole of water with the angle opened to 120 degrees.", "Straighten it out to 170."]
  before: 'report(dipole(set_angle("water", 120)))'
  study: 'report(dipole(set_angle("water", 170)))'
- say: ["Relax \"my dimer.xyz\".", "How strongly bound is it once it's relaxed? kcal/mol."]
  before: 'report(relax(structure("my dimer.xyz")))'
  study: ['report(binding_energy(relax(structure("my dimer.xyz"))), unit="kcal/mol")', 'report(binding_energy(structure("my dimer.xyz"), relax=True), unit="kcal/mol")', 'd = relax(structure("my dimer.xyz")); report(d); report(binding_energy(d), unit="kcal/mol")']
- say: ["Dipole moment of chlorobenzene.", "Put a second chlorine on the ring."]
  before: 'report(dipole("chlorobenzene"))'
- say: ["freqs silane", "germane, not silane"]
  before: 'report(frequencies("silane"))'
  study: 'report(frequencies("germane"))'
- say: ["What's the cube edge that potassium metal prefers?", "I don't trust a coarse mesh for a metal. Please use ten k-points in each direction."]
  before: 'report(lattice_constant(crystal("K")))'
  study: 'method(kpoints=(10,10,10)); report(lattice_constant(crystal("K")))'
- say: ["Ionisation energy and electron affinity of ozone.", "Take the difference of the two, I want the fundamental gap."]
  before: 'report(ionisation_energy("ozone")); report(electron_affinity("ozone"))'
  study: ['report(ionisation_energy("ozone") - electron_affinity("ozone"))', 'i = ionisation_energy("ozone"); a = electron_affinity("ozone"); report(i); report(a); report(i - a)']
- say: ["Mulliken charges on the pyridine cation, charge +1.", "Make it neutral again, the cation was from another project."]
  before: 'report(atomic_charges(molecule("pyridine", charge=1)))'
  study: 'report(atomic_charges("pyridine"))'
- say: ["Heat capacity of benzene at 300 K.", "at 500 instead", "hm, show me both"]
  before: 'report(heat_capacity("benzene", temperature=500))'
  study: 'report(heat_capacity("benzene", temperature=[300, 500]))'
- say: ["Energy of bulk aluminium strained by -2, 0 and +2 %.", "Same strains on nickel in place of aluminium."]
  before: 'report(energy(strained(crystal("Al"), strain=[-2, 0, 2])))'
  study: 'report(energy(strained(crystal("Ni"), strain=[-2, 0, 2])))'
- say: ["Can you make me an ESP cube of c1ccncc1?", "Protonate the nitrogen first."]
  before: 'report(potential_cube(smiles("c1ccncc1")))'
  study: ['report(potential_cube(protonate(smiles("c1ccncc1"), element="N")))', 'report(potential_cube(protonate(smiles("c1ccncc1"))))']
- say: ["Reaction energy of H2 + Cl2 -> 2 HCl.", "Same reactants, but make the product HBr."]
  before: 'report(reaction_energy(["H2", "Cl2"], ["HCl"]))'
- say: ["Rigid rotation barrier around the N-N bond in hydrazine.", "Rigid is going to overshoot. Let the rest of the molecule adjust at each step."]
  before: 'report(rotation_barrier("hydrazine", elements="N-N", relax=False))'
  study: ['report(rotation_barrier("hydrazine", elements="N-N"))', 'report(rotation_barrier("hydrazine", elements="N-N", relax=True))']
- say: ["For the grant report I need the band structure, the DOS and the lattice constant of germanium.", "There's only room for one figure, so the DOS is out. The rest stays."]
  before: 'report(band_structure(crystal("Ge"))); report(density_of_states(crystal("Ge"))); report(lattice_constant(crystal("Ge")))'
  study: 'report(band_structure(crystal("Ge"))); report(lattice_constant(crystal("Ge")))'
- say: ["Atomization energy of ammonia, kJ/mol.", "Divide by three so I get the average per N-H bond."]
  before: 'report(atomization_energy("ammonia"), unit="kJ/mol")'
  study: ['report(atomization_energy("ammonia") / 3, unit="kJ/mol")', 'a = atomization_energy("ammonia"); report(a, unit="kJ/mol"); report(a / 3, unit="kJ/mol")']
- say: ["Binding of a water stacked on benzene, centres 3.3 Å apart.", "Make the partner ammonia, at 3.6."]
  before: 'report(binding_energy(dimer("benzene", distance=3.3, other="water")))'
  study: 'report(binding_energy(dimer("benzene", distance=3.6, other="ammonia")))'
- say: ["solvation energy caffeine, ethanol", "mesitylene", "previous solvent"]
  before: 'report(solvation_energy("caffeine", solvent="mesitylene"))'
  study: 'report(solvation_energy("caffeine", solvent="ethanol"))'
- say: ["What's the standard enthalpy of formation of hydrazine?", "It's for a thruster model, so I need it at 800 K, and its entropy at that temperature too."]
  before: 'report(formation_enthalpy("hydrazine"))'
  study: 'report(formation_enthalpy("hydrazine", temperature=800)); report(entropy("hydrazine", temperature=800))'
- say: ["Frequencies of formaldehyde.", "They'll be too high against experiment. Include the anharmonic corrections, VPT2 or similar."]
  before: 'report(frequencies("formaldehyde"))'
- say: ["Fragment purities in data/slab.xyz.", "Hmm, what I really need is the bond orders between those fragments. Just those."]
  before: 'report(fragment_purity(structure("data/slab.xyz")))'
  study: 'report(bond_orders(structure("data/slab.xyz")))'
- say: ["Compute the dipole for every frame in water.xyz.", "Just the largest will do."]
  before: 'report(dipole(structures("water.xyz")))'
  study: 'report(highest(dipole(structures("water.xyz"))))'
- say: ["O-H bond dissociation enthalpy of phenol with B3LYP.", "Sorry, I told you the wrong functional. The benchmark used BLYP, without the 3."]
  before: 'method(functional="B3LYP"); report(bond_dissociation_enthalpy("phenol", elements="O-H"))'
  study: 'method(functional="BLYP"); report(bond_dissociation_enthalpy("phenol", elements="O-H"))'
- say: ["Relax Au(111), 1x1, five layers, bottom three fixed.", "Only hold the bottom two.", "Then give me the work function of the relaxed slab."]
  before: 'report(relax(surface(crystal("Au"), (1,1,1), (1,1,5), fixed_layers=2)))'
  study: ['report(work_function(relax(surface(crystal("Au"), (1,1,1), (1,1,5), fixed_layers=2))))', 's = relax(surface(crystal("Au"), (1,1,1), (1,1,5), fixed_layers=2)); report(s); report(work_function(s))', 'report(work_function(surface(crystal("Au"), (1,1,1), (1,1,5), fixed_layers=2), relax=True))']
- say: ["Gaps of ethylene and butadiene in eV.", "Extend the chain once more, hexatriene."]
  before: 'report(gap(molecule(["ethylene", "butadiene"])), unit="eV")'
  study: 'report(gap(molecule(["ethylene", "butadiene", "hexatriene"])), unit="eV")'
- say: ["Polarizability of water with LDA, BLYP, B3LYP and PBE0.", "No hybrids, they're too slow."]
  before: 'method(functional=["LDA", "BLYP", "B3LYP", "PBE0"]); report(polarizability("water"))'
  study: 'method(functional=["LDA", "BLYP"]); report(polarizability("water"))'
- say: ["Entropy of CO.", "Make it 500."]
  before: 'report(entropy("CO"))'
- say: ["How much higher in energy is methyl isocyanide than acetonitrile? I mean the reaction energy from the nitrile.", "And how big is the hill between them, in the same direction? Keep the first number too."]
  before: 'report(reaction_energy(["acetonitrile"], ["methyl isocyanide"]))'
  study: 'report(reaction_energy(["acetonitrile"], ["methyl isocyanide"])); report(neb("acetonitrile", "methyl isocyanide"))'
- say: ["Vacancy formation energy in Al, 2x2x2, relaxed.", "Quick and dirty is OK. Don't relax anything."]
  before: 'report(vacancy_energy(supercell(crystal("Al"), (2,2,2)), relax=True))'
  study: 'report(vacancy_energy(supercell(crystal("Al"), (2,2,2)), relax=False))'
- say: ["Orbital energies of HCN", "in hartree", "and it's HNC I'm after, got the letters mixed up"]
  before: 'report(orbital_energies("HCN"), unit="Ha")'
  study: 'report(orbital_energies("HNC"), unit="Ha")'
- say: ["Energy of LiH at 1.5, 1.6 and 1.7 Å.", "Keep those distances but track the dipole rather than the energy."]
  before: 'report(energy(set_distance("LiH", [1.5, 1.6, 1.7])))'
  study: 'report(dipole(set_distance("LiH", [1.5, 1.6, 1.7])))'
- say: ["IR intensities of ammonia.", "Fully deuterate it.", "The ND3 bottle turned out to be empty, so back to normal ammonia."]
  before: 'report(ir_intensities(set_isotope("ammonia", "D", every=True)))'
  study: 'report(ir_intensities("ammonia"))'
- say: ["Relax the cell of zinc.", "Use the relaxed cell for a density of states."]
  before: 'report(relax_cell(crystal("Zn")))'
  study: ['report(density_of_states(relax_cell(crystal("Zn"))))', 'z = relax_cell(crystal("Zn")); report(z); report(density_of_states(z))']
- say: ["Dipole of methanol in implicit water.", "Keep the solvent on, but it has to be a pure vacuum calculation."]
  before: 'method(solvent="water"); report(dipole("methanol"))'
- say: ["Morning! Could you work out how much vibrational energy ethanol still has at absolute zero?", "Its isomer dimethyl ether as well, I want to see whether it cancels."]
  before: 'report(zero_point_energy("ethanol"))'
  study: 'report(zero_point_energy(molecule(["ethanol", "dimethyl ether"])))'
- say: ["O on Ag(100) 2x2x3, top bridge hollow, adsorption energies", "skip top"]
  before: 'report(adsorption_energy(surface(crystal("Ag"), (1,0,0), (2,2,3)), "O", site=["top", "bridge", "hollow"]))'
  study: 'report(adsorption_energy(surface(crystal("Ag"), (1,0,0), (2,2,3)), "O", site=["bridge", "hollow"]))'
- say: ["Gap of azulene with hgrid 0.45.", "0.35", "Split the difference."]
  before: 'method(hgrid=0.35); report(gap("azulene"))'
  study: 'method(hgrid=0.4); report(gap("azulene"))'
- say: ["What's the shape of ClF3 at equilibrium?", "Now the same for SF4, I'm done with the chlorine one."]
  before: 'report(relax("ClF3"))'
  study: 'report(relax("SF4"))'
- say: ["Enthalpy change for SO2 + O2 -> SO3.", "At converter temperature, 720 K.", "It's equilibrium I care about though, so replace the enthalpy with the free energy."]
  before: 'report(reaction_enthalpy(["SO2", "O2"], ["SO3"], temperature=720))'
  study: 'report(reaction_gibbs_energy(["SO2", "O2"], ["SO3"], temperature=720))'
- say: ["Total energy of neon.", "In eV.", "Now compare it with that molecule we talked about at lunch."]
  before: 'report(energy("Ne"), unit="eV")'
- say: ["Lattice constants of Cu, Ag and Au.", "Replace gold by palladium."]
  before: 'report(lattice_constant(crystal(["Cu", "Ag", "Au"])))'
  study: 'report(lattice_constant(crystal(["Cu", "Ag", "Pd"])))'
- say: ["LUMO energies of ethylene carbonate, acetonitrile, THF and DMSO. We're screening electrolyte solvents.", "Take the two lowest and get their electron affinities."]
  before: 'report(lumo(molecule(["ethylene carbonate", "acetonitrile", "THF", "DMSO"])))'
  study: ['report(electron_affinity(best(lumo(molecule(["ethylene carbonate", "acetonitrile", "THF", "DMSO"])), count=2)))', 'l = lumo(molecule(["ethylene carbonate", "acetonitrile", "THF", "DMSO"])); report(l); report(electron_affinity(best(l, count=2)))']
- say: ["Dynamics of formic acid at 400 K, 500 steps.", "I meant 500 femtoseconds, not 500 steps."]
  before: 'report(molecular_dynamics("formic acid", temperature=400, steps=500))'
  study: 'report(molecular_dynamics("formic acid", temperature=400, duration=500))'
- say: ["Inversion barrier of H3O+.", "With PBE0 and in kcal/mol.", "The unit's fine, but undo the functional."]
  before: 'method(functional="PBE0"); report(inversion_barrier("H3O+"), unit="kcal/mol")'
  study: 'report(inversion_barrier("H3O+"), unit="kcal/mol")'
- say: ["Dipole of acetaldehyde.", "polarizability as well", "ditch the first one"]
  before: 'report(dipole("acetaldehyde")); report(polarizability("acetaldehyde"))'
  study: 'report(polarizability("acetaldehyde"))'
- say: ["Where's the centre of mass in \"my dimer.xyz\"?", "List the interatomic distances too."]
  before: 'report(measure(structure("my dimer.xyz"), measures="centre_of_mass"))'
  study: 'report(measure(structure("my dimer.xyz"), measures=("centre_of_mass", "distances")))'
- say: ["Equation of state of aluminium.", "Great, and its thermal conductivity at room temperature?"]
  before: 'report(equation_of_state(crystal("Al")))'
- say: ["How much energy per unit area does it take to cleave rock salt along (100)? The surface energy, I mean.", "Do it for MgO instead, same plane, and use PBEsol."]
  before: 'report(surface_energy(crystal("NaCl"), miller=(1,0,0)))'
  study: 'method(functional="PBEsol"); report(surface_energy(crystal("MgO"), miller=(1,0,0)))'
- say: ["Ionization potential of the helium atom.", "How does that sit against the known 24.587 eV? Give me the difference."]
  before: 'report(ionisation_energy("He"))'
  study: ['report(ionisation_energy("He") - quantity(24.587, "eV"))', 'i = ionisation_energy("He"); report(i); report(i - quantity(24.587, "eV"))']
- say: ["Partial charges on deprotonated methanol.", "Argh, protonated. One more H+, not one fewer."]
  before: 'report(atomic_charges(deprotonate("methanol")))'
  study: 'report(atomic_charges(protonate("methanol")))'
- say: ["Rank the conformers of glycine, the lowest 8.", "Four is plenty, and add dispersion, D3."]
  before: 'report(conformer_ranking("glycine", count=8))'
  study: 'method(dispersion="d3"); report(conformer_ranking("glycine", count=4))'
- say: ["Energy profile for N2, diazene, hydrazine with H2 as the reference.", "Leave out the intermediate."]
  before: 'report(energy_profile(["N2", "diazene", "hydrazine"], references=["H2"]))'
  study: 'report(energy_profile(["N2", "hydrazine"], references=["H2"]))'
- say: ["HOMO cube of formaldehyde", "the one just below it too"]
  before: 'report(orbital_cube("formaldehyde", orbital="HOMO"))'
  study: 'report(orbital_cube("formaldehyde", orbital=["HOMO", "HOMO-1"]))'
- say: ["Band gap of diamond.", "Compress it by 3%.", "Return to the unstrained crystal, but with LDA."]
  before: 'report(band_gap(strained(crystal("diamond"), strain=-3)))'
  study: 'method(functional="LDA"); report(band_gap(crystal("diamond")))'
- say: ["Vibrational frequencies of methanol.", "Label one of the atoms with a heavier isotope."]
  before: 'report(frequencies("methanol"))'
- say: ["Is ammonia thermodynamically stable against its elements at 600 K? ΔfG please.", "And under 150 bar, same temperature?"]
  before: 'report(formation_gibbs_energy("ammonia", temperature=600))'
  study: 'report(formation_gibbs_energy("ammonia", temperature=600, pressure=150))'
- say: ["Spin gap of SiH2, singlet to triplet.", "Let each state find its own geometry."]
  before: 'report(spin_gap("SiH2", multiplicities=(1, 3)))'
  study: 'report(spin_gap("SiH2", multiplicities=(1, 3), relax=True))'
- say: ["Butane energies at C-C-C-C dihedrals of 60, 120 and 180.", "Which of those is the worst, energetically?"]
  before: 'report(energy(set_dihedral("butane", [60, 120, 180], elements="C-C-C-C")))'
  study: ['report(highest(energy(set_dihedral("butane", [60, 120, 180], elements="C-C-C-C"))))', 'e = energy(set_dihedral("butane", [60, 120, 180], elements="C-C-C-C")); report(e); report(highest(e))']
- say: ["I need the absolute entropy of nitrogen at 2 bar.", "The gauge reads atmospheres, it turns out. 2 atm."]
  before: 'report(entropy("N2", pressure=2))'
  study: 'report(entropy("N2", pressure="2 atm"))'
- say: ["Energy of silicon with one atom swapped for Ge.", "Take the germanium out again, I need the pristine crystal as a reference."]
  before: 'report(energy(substitute(crystal("Si"), "Ge")))'
  study: 'report(energy(crystal("Si")))'
- say: ["De of the O-O bond in hydrogen peroxide.", "To compare with the tables it should include zero-point and thermal terms. Give me that version instead."]
  before: 'report(bond_dissociation_energy("hydrogen peroxide", elements="O-O"))'
  study: 'report(bond_dissociation_enthalpy("hydrogen peroxide", elements="O-O"))'
- say: ["Optimise coumarin.", "Now optimise it in the first excited singlet state, I want the fluorescence wavelength."]
  before: 'report(relax("coumarin"))'
- say: ["pa of trimethylamine", "add dimethylamine, methylamine", "all in kcal/mol"]
  before: 'report(proton_affinity(molecule(["trimethylamine", "dimethylamine", "methylamine"])))'
  study: 'report(proton_affinity(molecule(["trimethylamine", "dimethylamine", "methylamine"])), unit="kcal/mol")'
- say: ["Forces in data/slab.xyz, with a 2x2x1 k mesh.", "3x3x1.", "Cancel that last change."]
  before: 'method(kpoints=(3,3,1)); report(forces(structure("data/slab.xyz")))'
  study: 'method(kpoints=(2,2,1)); report(forces(structure("data/slab.xyz")))'
- say: ["Get the dipole of the geometry called \"water relaxed\" from study 7c41e9b2.", "And its orbital energies, as well."]
  before: 'report(dipole(from_study("7c41e9b2", "water relaxed")))'
  study: 'w = from_study("7c41e9b2", "water relaxed"); report(dipole(w)); report(orbital_energies(w))'
- say: ["Atomization enthalpy of methane.", "Electronic only, please. No ZPE and nothing thermal."]
  before: 'report(atomization_enthalpy("methane"))'
  study: 'report(atomization_energy("methane"))'
- say: ["Relax the nitrate anion.", "Now Mayer bond orders between the atoms, on the result. I want to show the three N-O bonds are the same."]
  before: 'report(relax("nitrate"))'
  study: ['report(bond_orders(relax("nitrate"), by="atom"))', 'n = relax("nitrate"); report(n); report(bond_orders(n, by="atom"))']
- say: ["Gap of pyrimidine in water with D3 and PBE0.", "Strip it down: no solvent, no dispersion. The functional stays."]
  before: 'method(functional="PBE0", dispersion="d3", solvent="water"); report(gap("pyrimidine"))'
  study: 'method(functional="PBE0"); report(gap("pyrimidine"))'
- say: ["Polarizability of N2, O2 and CO2.", "Take the argon out of the list."]
  before: 'report(polarizability(molecule(["N2", "O2", "CO2"])))'
- say: ["Heat released in the Diels-Alder reaction of butadiene with ethylene to give cyclohexane.", "CyclohexENE. Autocorrect."]
  before: 'report(reaction_enthalpy(["butadiene", "ethylene"], ["cyclohexane"]))'
  study: 'report(reaction_enthalpy(["butadiene", "ethylene"], ["cyclohexene"]))'
- say: ["Work function of tungsten (110).", "Our emitter tips expose (100) and (111) too, so I need all three."]
  before: 'report(work_function(surface(crystal("W"), (1,1,0))))'
  study: 'report(work_function(surface(crystal("W"), miller=[(1,1,0), (1,0,0), (1,1,1)])))'
- say: ["Cp of CO2 from 200 to 1000 K in steps of 200", "stop at 600"]
  before: 'report(heat_capacity("CO2", temperature=[200, 400, 600, 800, 1000]))'
  study: 'report(heat_capacity("CO2", temperature=[200, 400, 600]))'
- say: ["Dipole of hydrogen cyanide.", "Let's look at something else entirely: the band structure of copper."]
  before: 'report(dipole("hydrogen cyanide"))'
  study: 'report(band_structure(crystal("Cu")))'
- say: ["Electron affinity of NO2.", "Change to SO2.", "Ignore the last message, it was meant for my student. NO2, and make it adiabatic."]
  before: 'report(electron_affinity("SO2"))'
  study: 'report(electron_affinity("NO2", relax=True))'
- say: ["Ionisation energies of guanine, adenine, cytosine and thymine.", "Our laser gives 8.3 eV photons. Which of them come in under that?"]
  before: 'report(ionisation_energy(molecule(["guanine", "adenine", "cytosine", "thymine"])))'
  study: ['report(within(ionisation_energy(molecule(["guanine", "adenine", "cytosine", "thymine"])), below="8.3 eV"))', 'i = ionisation_energy(molecule(["guanine", "adenine", "cytosine", "thymine"])); report(i); report(within(i, below="8.3 eV"))']
- say: ["Binding energy of the HF dimer, kJ/mol.", "I'd like to see how much it depends on the grid: 0.45, 0.4 and 0.35."]
  before: 'report(binding_energy("HF dimer"), unit="kJ/mol")'
  study: 'method(hgrid=[0.45, 0.4, 0.35]); report(binding_energy("HF dimer"), unit="kJ/mol")'
- say: ["Zero-point energy of H2.", "Give me that in debye."]
  before: 'report(zero_point_energy("H2"))'
- say: ["How willing is nitric acid to give up its proton with no solvent around?", "My mass spec colleague says her reference compound is HBr, so include it."]
  before: 'report(gas_phase_acidity("nitric acid"))'
  study: 'report(gas_phase_acidity(molecule(["nitric acid", "HBr"])))'
- say: ["bands of MgO", "just the gap is enough"]
  before: 'report(band_structure(crystal("MgO")))'
  study: 'report(band_gap(crystal("MgO")))'
- say: ["Relax BF3 and give me its frequencies too.", "Hold off on the frequencies until I've seen the structure."]
  before: 'report(relax("BF3")); report(frequencies("BF3"))'
  study: 'report(relax("BF3"))'
- say: ["Adsorption energy of CO on top of Ni(111), 2x2x3.", "Now flood the surface with liquid electrolyte and hold it at -0.8 V versus RHE."]
  before: 'report(adsorption_energy(surface(crystal("Ni"), (1,1,1), (2,2,3)), "CO", site="top"))'
- say: ["Dipole of SO2 with LDA.", "With BLYP instead.", "Go all the way back to my first message."]
  before: 'method(functional="BLYP"); report(dipole("SO2"))'
  study: 'method(functional="LDA"); report(dipole("SO2"))'
- say: ["Energy of CO with the bond at 1.08, 1.11, 1.14, 1.17 and 1.20 Å.", "Use PBE0.", "and get r_e out of the scan"]
  before: 'method(functional="PBE0"); report(energy(set_distance("CO", [1.08, 1.11, 1.14, 1.17, 1.20])))'
  study: ['method(functional="PBE0"); report(equilibrium_distance(energy(set_distance("CO", [1.08, 1.11, 1.14, 1.17, 1.20]))))', 'method(functional="PBE0"); e = energy(set_distance("CO", [1.08, 1.11, 1.14, 1.17, 1.20])); report(e); report(equilibrium_distance(e))']
- say: ["Solvation energy of water in ethanol.", "Other way round! Ethanol is the solute and water the solvent."]
  before: 'report(solvation_energy("water", solvent="ethanol"))'
  study: 'report(solvation_energy("ethanol", solvent="water"))'
- say: ["Free energy of isobutane at 400 K.", "On its own that means nothing, does it. Subtract n-butane's at the same temperature, and give it in kJ/mol."]
  before: 'report(gibbs_energy("isobutane", temperature=400))'
  study: ['report(gibbs_energy("isobutane", temperature=400) - gibbs_energy("butane", temperature=400), unit="kJ/mol")', 'report(reaction_gibbs_energy(["butane"], ["isobutane"], temperature=400), unit="kJ/mol")']
- say: ["Vacancy energy in a 2x2x2 nickel cell.", "Rather than leaving the site empty, put a Cu atom in it. What does that cost?"]
  before: 'report(vacancy_energy(supercell(crystal("Ni"), (2,2,2))))'
  study: 'report(substitution_energy(supercell(crystal("Ni"), (2,2,2)), "Cu"))'
- say: ["IR spectra of CO2, N2O, methane and water, for an outreach talk on greenhouse gases.", "Everything except laughing gas, it only distracts the kids."]
  before: 'report(ir_spectrum(molecule(["CO2", "N2O", "methane", "water"])))'
  study: 'report(ir_spectrum(molecule(["CO2", "methane", "water"])))'
- say: ["Gap of anthracene, hgrid 0.4 and crmult 6.", "Set it to 5.5, no wait, the other one, or whichever. You know what I mean."]
  before: 'method(hgrid=0.4, crmult=6); report(gap("anthracene"))'
- say: ["How freely does the methyl group in propene spin? Barrier in kJ/mol.", "Acetaldehyde too."]
  before: 'report(rotation_barrier("propene"), unit="kJ/mol")'
  study: 'report(rotation_barrier(molecule(["propene", "acetaldehyde"])), unit="kJ/mol")'
- say: ["energy of Mg atom, charge +1", "2+"]
  before: 'report(energy(molecule("Mg", charge=1)))'
  study: 'report(energy(molecule("Mg", charge=2)))'
- say: ["Lattice constant of silicon with PBEsol.", "X-ray gives 5.431 Å. What's our deviation?"]
  before: 'method(functional="PBEsol"); report(lattice_constant(crystal("Si")))'
  study: ['method(functional="PBEsol"); report(lattice_constant(crystal("Si")) - quantity(5.431, "angstrom"))', 'method(functional="PBEsol"); a = lattice_constant(crystal("Si")); report(a); report(a - quantity(5.431, "angstrom"))']
- say: ["Charges on the atoms of water.xyz.", "Optimise it beforehand.", "On second thought those coordinates are experimental and shouldn't be touched."]
  before: 'report(atomic_charges(relax(structure("water.xyz"))))'
  study: 'report(atomic_charges(structure("water.xyz")))'
- say: ["Entropy of reaction for steam reforming, CH4 + H2O -> CO + H2, at 1100 K.", "Dry reforming now: CO2 takes the place of the steam."]
  before: 'report(reaction_entropy(["CH4", "H2O"], ["CO", "H2"], temperature=1100))'
  study: 'report(reaction_entropy(["CH4", "CO2"], ["CO", "H2"], temperature=1100))'
- say: ["Fragment analysis of the formic acid dimer.", "Also its binding energy, in kcal/mol."]
  before: 'report(fragment_analysis("formic acid dimer"))'
  study: 'report(fragment_analysis("formic acid dimer")); report(binding_energy("formic acid dimer"), unit="kcal/mol")'
- say: ["Relax ibuprofen.", "Now dock it into COX-2 and tell me the IC50."]
  before: 'report(relax("ibuprofen"))'
- say: ["DOS of Pt with an 8x8x8 mesh and hgrid 0.35.", "Leave the k-points up to you, I was only guessing."]
  before: 'method(kpoints=(8,8,8), hgrid=0.35); report(density_of_states(crystal("Pt")))'
  study: 'method(hgrid=0.35); report(density_of_states(crystal("Pt")))'
- say: ["Heats of formation of benzene, pyridine and furan.", "List them from lowest to highest.", "Other way up."]
  before: 'report(ranked(formation_enthalpy(molecule(["benzene", "pyridine", "furan"]))))'
  study: 'report(ranked(formation_enthalpy(molecule(["benzene", "pyridine", "furan"])), descending=True))'
- say: ["Frequencies of water with the oxygen as O-17.", "Checked the label on the vial: it's oxygen-18."]
  before: 'report(frequencies(set_isotope("water", "17O")))'
  study: 'report(frequencies(set_isotope("water", "18O")))'
- say: ["Two ethylenes face to face at 3.5 and 4.0 Å, binding energy.", "Add a closer point at 3.0 and a far one at 6."]
  before: 'report(binding_energy(dimer("ethylene", distance=[3.5, 4.0])))'
  study: 'report(binding_energy(dimer("ethylene", distance=[3.0, 3.5, 4.0, 6.0])))'
- say: ["Run 300 fs of MD on ethane at 500 K.", "Make it propane at 800 K.", "Propane's right, but put the temperature back where it was."]
  before: 'report(molecular_dynamics("propane", temperature=800, duration=300))'
  study: 'report(molecular_dynamics("propane", temperature=500, duration=300))'
- say: ["HOMO of phenol and of anisole.", "Add another property."]
  before: 'report(homo(molecule(["phenol", "anisole"])))'
- say: ["Total energies of sodium metal in bcc and fcc.", "Never mind fcc."]
  before: 'report(energy(crystal("Na", lattice=["bcc", "fcc"])))'
  study: ['report(energy(crystal("Na", lattice="bcc")))', 'report(energy(crystal("Na")))']
- say: ["Find the most stable conformer of 1,2-dichloroethane after relaxing them all.", "What are its vibrational frequencies?"]
  before: 'report(lowest(energy(relax(conformers("1,2-dichloroethane")))))'
  study: ['report(frequencies(lowest(energy(relax(conformers("1,2-dichloroethane"))))))', 'c = lowest(energy(relax(conformers("1,2-dichloroethane")))); report(c); report(frequencies(c))']
- say: ["Electrostatic potential cube of benzene.", "I want to show the quadrupole flipping, so hexafluorobenzene in a second file."]
  before: 'report(potential_cube("benzene"))'
  study: 'report(potential_cube(molecule(["benzene", "hexafluorobenzene"])))'
- say: ["NEB from HCN to HNC, in eV", "B3LYP, and kcal/mol rather than eV"]
  before: 'report(neb("HCN", "HNC"), unit="eV")'
  study: 'method(functional="B3LYP"); report(neb("HCN", "HNC"), unit="kcal/mol")'
- say: ["Electron affinity of the fluorine atom.", "I always muddle those two. I want the energy to remove an electron, not to add one."]
  before: 'report(electron_affinity("F"))'
  study: 'report(ionisation_energy("F"))'
- say: ["Surface energy of Cu(111), six layers.", "And its work function, same slab."]
  before: 'report(surface_energy(crystal("Cu"), miller=(1,1,1), layers=6))'
  study: 'report(surface_energy(crystal("Cu"), miller=(1,1,1), layers=6)); report(work_function(surface(crystal("Cu"), (1,1,1), layers=6)))'
- say: ["Density of states of NiO.", "It'll come out metallic like that. Put a Hubbard U of 6 eV on the nickel."]
  before: 'report(density_of_states(crystal("NiO")))'
- say: ["Enthalpy of methanol at 298 K and at 500 K.", "How much does it go up between the two? kJ/mol."]
  before: 'report(enthalpy("methanol", temperature=[298, 500]))'
  study: ['report(enthalpy("methanol", temperature=500) - enthalpy("methanol", temperature=298), unit="kJ/mol")', 'report(enthalpy("methanol", temperature=[298, 500])); report(enthalpy("methanol", temperature=500) - enthalpy("methanol", temperature=298), unit="kJ/mol")']
- say: ["Polarizability of ethane and ethylene.", "plus acetylene and benzene", "take back the benzene"]
  before: 'report(polarizability(molecule(["ethane", "ethylene", "acetylene", "benzene"])))'
  study: 'report(polarizability(molecule(["ethane", "ethylene", "acetylene"])))'
- say: ["Bulk modulus of LiF.", "Let me see the full equation of state fit, not only that one number."]
  before: 'report(pick(equation_of_state(crystal("LiF")), "bulk modulus"))'
  study: 'report(equation_of_state(crystal("LiF")))'
- say: ["Optimise methylene as a singlet.", "Triplet now.", "OK, return to the singlet and give me its dipole at the optimised geometry."]
  before: 'report(relax(molecule("methylene", multiplicity=3)))'
  study: ['report(dipole(relax(molecule("methylene", multiplicity=1))))', 'm = relax(molecule("methylene", multiplicity=1)); report(m); report(dipole(m))']
- say: ["C-Cl bond dissociation enthalpy in chloromethane at 298 K.", "It's for a stratosphere model, so 220 K would be more honest."]
  before: 'report(bond_dissociation_enthalpy("chloromethane", elements="C-Cl", temperature=298))'
  study: 'report(bond_dissociation_enthalpy("chloromethane", elements="C-Cl", temperature=220))'
- say: ["Inversion barrier of ammonia.", "Now the same umbrella flip for N2."]
  before: 'report(inversion_barrier("ammonia"))'
- say: ["Energy of Al(111), 3x3 with 4 layers, with a CO sitting on top.", "Lift the CO off, I need the bare slab."]
  before: 'report(energy(add_adsorbate(surface(crystal("Al"), (1,1,1), (3,3,4)), "CO", site="top")))'
  study: 'report(energy(surface(crystal("Al"), (1,1,1), (3,3,4))))'
- say: ["Reaction energy for making ozone out of O2, in eV.", "Thanks, that's for the intro. For the discussion I'd also like the vertical ionisation energy of the product, in eV too."]
  before: 'report(reaction_energy(["O2"], ["ozone"]), unit="eV")'
  study: 'report(reaction_energy(["O2"], ["ozone"]), unit="eV"); report(ionisation_energy("ozone"), unit="eV")'
- say: ["Band gaps of Si, Ge, GaAs and SiC.", "With LDA.", "Show me the band structure of the one with the widest gap."]
  before: 'method(functional="LDA"); report(band_gap(crystal(["Si", "Ge", "GaAs", "SiC"])))'
  study: ['method(functional="LDA"); report(band_structure(highest(band_gap(crystal(["Si", "Ge", "GaAs", "SiC"])))))', 'method(functional="LDA"); g = band_gap(crystal(["Si", "Ge", "GaAs", "SiC"])); report(g); report(band_structure(highest(g)))']
- say: ["Quick one: what's the spin density of the methyl radical? Cube, please.", "Can you turn that into an EPR spectrum, with the hyperfine couplings?"]
  before: 'report(density_cube("methyl radical", spin_density=True))'
