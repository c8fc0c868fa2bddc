# Model-written and model-labelled, without sight of LARA's code or phrasing.
- say: "Morning! I'm putting together a problem sheet for the second-years and I'd like a computed number to sit beside the textbook one. Could you get me the barrier for the umbrella flip of phosphine, in kJ/mol? The sheet goes to the print room at two. Cheers." # chatty
  expect: plan
  study: 'report(inversion_barrier(molecule("phosphine")), unit="kJ/mol")'
- say: "How much does it cost to knock one electron out of formaldehyde, if the nuclei have no time to respond?" # indirect
  expect: plan
  study: 'report(ionisation_energy(molecule("formaldehyde")))'
- say: "SO2 opt+freq pbe0" # terse
  expect: plan
  study:
    - 'method(functional="PBE0"); report(frequencies(molecule("SO2")))'
    - 'method(functional="PBE0"); report(relax(molecule("SO2"))); report(frequencies(relax(molecule("SO2"))))'
- say: ["What's the dipole moment of chloromethane?", "and fluoromethane?"] # follow-up
  expect: plan
  study:
    - 'report(dipole(molecule("fluoromethane")))'
    - 'report(dipole(molecule(["chloromethane", "fluoromethane"])))'
- say: "I need the proton and carbon-13 chemical shifts of ethyl acetate against TMS." # ask
  expect: ask
- say: "bulk AlP, E vs k along hi-sym lines, pbesol" # terse
  expect: plan
  study: 'method(functional="PBEsol"); report(band_structure(crystal("AlP")))'
- say: "How hard is it to squeeze diamond? I'm after the usual number in GPa for uniform compression." # indirect
  expect: plan
  study:
    - 'report(pick(equation_of_state(crystal("diamond")), "bulk modulus"), unit="GPa")'
    - 'report(equation_of_state(crystal("diamond")))'
- say: "Stick a CO on platinum and tell me how strongly it binds." # ask
  expect: ask
- say: "Our collaborators in Lyon keep seeing a band in their matrix experiments that they can't assign, and I have a hunch it's just formic acid left in the line. Would you simulate the infrared spectrum of formic acid so I can overlay it on theirs? B3LYP please, since that's what they trust." # chatty
  expect: plan
  study: 'method(functional="B3LYP"); report(ir_spectrum(molecule("formic acid")))'
- say: ["Atomization energy of acetylene, please.", "Sorry, I think in kcal/mol."] # follow-up
  expect: plan
  study: 'report(atomization_energy(molecule("acetylene")), unit="kcal/mol")'
- say: "The number I have for methanethiol is the very bottom of the well. What do I add to get up to v=0 in all the modes together? kJ/mol, ideally." # indirect
  expect: plan
  study: 'report(zero_point_energy(molecule("methanethiol")), unit="kJ/mol")'
- say: ["Get me the equilibrium lattice parameter of copper.", "Redo it with PBEsol and an 8x8x8 mesh."] # follow-up
  expect: plan
  study: 'method(functional="PBEsol", kpoints=(8,8,8)); report(lattice_constant(crystal("Cu")))'
- say: "EA of CN radical, adiabatic, eV" # terse
  expect: plan
  study: 'report(electron_affinity(molecule("CN"), relax=True), unit="eV")'
- say: "Hi, sorry to bother you again. My student left a structure called my dimer.xyz in the folder before going on holiday, and never wrote down how strongly the two waters are bound. Can you work that out with the D3 correction switched on? kcal/mol would be ideal, that's what the rest of her table is in." # chatty
  expect: plan
  study: 'method(dispersion="d3"); report(binding_energy(structure("my dimer.xyz")), unit="kcal/mol")'
- say: "CCSD(T)/aug-cc-pVTZ single point on ozone, please." # ask
  expect: ask
- say: "Referee 2 strikes again. He doesn't believe our grid is fine enough, so I have to show him. Please take the total energy of carbon monoxide through grid spacings of 0.5, 0.45, 0.4, 0.35 and 0.3 and tell me where it's converged to within 1 mHa. The resubmission is due on Monday." # chatty
  expect: plan
  study: 'report(converge(energy(molecule("CO"), hgrid=[0.5, 0.45, 0.4, 0.35, 0.3]), tolerance="1 mHa"))'
- say: "Could you work out the dipole moment for me?" # ask
  expect: ask
- say: "mulliken chrgs formamide" # terse
  expect: plan
  study: 'report(atomic_charges(molecule("formamide")))'
- say: ["Optimise hydrogen sulfide.", "Now give me the HOMO-LUMO gap at that geometry."] # follow-up
  expect: plan
  study:
    - 'report(gap(relax(molecule("H2S"))))'
    - 'report(relax(molecule("H2S"))); report(gap(relax(molecule("H2S"))))'
- say: "How easily does the electron cloud of CS2 distort in a static electric field?" # indirect
  expect: plan
  study: 'report(polarizability(molecule("CS2")))'
- say: ["Reaction enthalpy for CO + H2O -> CO2 + H2 in kJ/mol", "Our shift reactor runs at 650 K, so use that.", "Actually it's the free energy I want, not the enthalpy."] # follow-up
  expect: plan
  study: 'report(reaction_gibbs_energy(["CO", "H2O"], ["CO2", "H2"], temperature=650), unit="kJ/mol")'
- say: "What's the energy price of one empty lattice site in aluminium? A 2x2x2 supercell will do." # indirect
  expect: plan
  study: 'report(vacancy_energy(supercell(crystal("Al"), (2, 2, 2))))'
- say: "I'm a mass spectrometrist, so forgive me if I put this badly. We're deciding whether our PTR instrument will see acetonitrile, and for that I need its proton affinity. Could you calculate it in kJ/mol? Thanks ever so much." # chatty
  expect: plan
  study: 'report(proton_affinity(molecule("acetonitrile")), unit="kJ/mol")'
- say: "HOMO-LUMO gap of pyridine with B3LYP." # ask
  expect: ask
- say: "Ag(100) workfunction, 1x1, 6 layers" # terse
  expect: plan
  study: 'report(work_function(surface(crystal("Ag"), (1, 0, 0), (1, 1, 6))))'
- say: "Run neutral water as a doublet and give me the energy." # ask
  expect: ask
- say: "I'm making the cover slide for my thesis defence and the committee likes pretty pictures. Could you write out the HOMO and the LUMO of furan as cube files? I'll do the rendering in VMD myself tonight." # chatty
  expect: plan
  study: 'report(orbital_cube(molecule("furan"), orbital=["HOMO", "LUMO"]))'
- say: "N2 scan 1.00 1.05 1.10 1.15 1.20 A, energies" # terse
  expect: plan
  study: 'report(energy(set_distance(molecule("N2"), [1.0, 1.05, 1.1, 1.15, 1.2])))'
- say: "How far above the triplet does singlet methylene sit?" # indirect
  expect: plan
  study:
    - 'report(spin_gap(molecule("CH2"), multiplicities=(3, 1)))'
    - 'report(spin_gap(molecule("CH2")))'
- say: ["Vibrational frequencies of ammonia, please.", "What happens if all three hydrogens are deuterium?"] # follow-up
  expect: plan
  study:
    - 'report(frequencies(set_isotope(molecule("ammonia"), "D", every=True)))'
    - 'report(frequencies(molecule("ammonia"))); report(frequencies(set_isotope(molecule("ammonia"), "D", every=True)))'
- say: "How much is acetamide stabilised by taking it out of vacuum and putting it in water?" # indirect
  expect: plan
  study:
    - 'report(solvation_energy(molecule("acetamide"), solvent="water"))'
    - 'method(solvent="water"); report(solvation_energy(molecule("acetamide")))'
- say: "What colour would azobenzene be? Give me its UV-vis absorption spectrum." # ask
  expect: ask
- say: ["Band gap of silicon.", "And with the lattice stretched by 2%?"] # follow-up
  expect: plan
  study:
    - 'report(band_gap(strained(crystal("Si"), strain=2)))'
    - 'report(band_gap(strained(crystal("Si"), strain=[0, 2])))'
- say: "We had an argument at coffee about whether the methyl group in methanol really spins freely at room temperature, and there's now a cake riding on it. Could you settle it by computing the barrier to rotation about the C-O bond? In kJ/mol, so I can compare it with RT." # chatty
  expect: plan
  study:
    - 'report(rotation_barrier(molecule("methanol"), elements="C-O"), unit="kJ/mol")'
    - 'report(rotation_barrier(molecule("methanol")), unit="kJ/mol")'
- say: "water.xyz forces" # terse
  expect: plan
  study: 'report(forces(structure("water.xyz")))'
- say: "Cp N2O @ 300, 500, 800 K" # terse
  expect: plan
  study: 'report(heat_capacity(molecule("N2O"), temperature=[300, 500, 800]))'
- say: ["Total energy of HCN with LDA.", "Put PBE and BLYP next to it."] # follow-up
  expect: plan
  study: 'method(functional=["LDA", "PBE", "BLYP"]); report(energy(molecule("HCN")))'
- say: "Solvation energy of caffeine in DMSO, if you would." # ask
  expect: ask
- say: "How much heat comes off when propane burns completely in oxygen to CO2 and steam?" # indirect
  expect: plan
  study: 'report(reaction_enthalpy(["propane", "O2"], ["CO2", "water"]))'
- say: "Hello again. We're starting a project on lightweight alloys, and before I touch any solutes I want a clean baseline for the host. Please take hcp magnesium and let the cell relax so that a and c both find their own values. A 6x6x4 k-point mesh should be enough for now. No rush." # chatty
  expect: plan
  study:
    - 'method(kpoints=(6,6,4)); report(relax_cell(crystal("Mg")))'
    - 'method(kpoints=(6,6,4)); report(relax_cell(crystal("Mg", lattice="hcp")))'
- say: "dHf ketene kJ/mol" # terse
  expect: plan
  study: 'report(formation_enthalpy(molecule("ketene")), unit="kJ/mol")'
- say: "Can you get the phonon dispersion of GaAs along the high-symmetry lines?" # ask
  expect: ask
- say: "I've been fitting a kinetic model for peroxide decomposition all week and the initiation step is the one thing I'm still guessing. What do you get for the O-O bond dissociation enthalpy of hydrogen peroxide? kcal/mol please, the mechanism file is ancient and American." # chatty
  expect: plan
  study: 'report(bond_dissociation_enthalpy(molecule("hydrogen peroxide"), elements="O-O"), unit="kcal/mol")'
- say: "What shapes can n-butane adopt, and what fraction of the molecules is in each at 350 K?" # indirect
  expect: plan
  study: 'report(conformer_ranking(molecule("butane"), temperature=350))'
- say: ["Run 200 fs of MD on methanol at 300 K.", "Too cold, make it 600."] # follow-up
  expect: plan
  study: 'report(molecular_dynamics(molecule("methanol"), temperature=600, duration=200))'
- say: "Which has the most lopsided charge distribution, in the debye sense: HF, HCl or HBr?" # indirect
  expect: plan
  study:
    - 'report(highest(dipole(molecule(["HF", "HCl", "HBr"]))))'
    - 'report(dipole(molecule(["HF", "HCl", "HBr"])))'
    - 'report(highest(dipole(molecule(["HF", "HCl", "HBr"]))), unit="Debye")'
    - 'report(dipole(molecule(["HF", "HCl", "HBr"])), unit="Debye")'
- say: ["Adsorption energy of CO on Cu(100), on top, 2x2 cell with 3 layers.", "Try the bridge and hollow sites as well."] # follow-up
  expect: plan
  study: 'report(adsorption_energy(surface(crystal("Cu"), (1, 0, 0), (2, 2, 3)), "CO", site=["top", "bridge", "hollow"]))'
- say: "NEB HCN -> HNC, 7 images" # terse
  expect: plan
  study: 'report(neb(molecule("HCN"), molecule("HNC"), images=7))'
- say: "Clamp the H-Br distance at 1.60 angstrom for the whole run, and in that same run let the bond shrink to whatever length it likes best." # ask
  expect: ask
- say: "Good afternoon. I work on photoemission and have a beamtime proposal to submit by Friday. One of the figures ought to show a calculated density of states for MgO under our measured valence band. Could you produce that with 0.3 eV broadening, to roughly match our resolution? Much obliged." # chatty
  expect: plan
  study:
    - 'report(density_of_states(crystal("MgO"), broadening=0.3))'
    - 'report(density_of_states(crystal("MgO"), broadening="0.3 eV"))'
- say: "Silicon band gap with HSE06 please, PBE is always too small." # ask
  expect: ask
- say: "So I inherited this folder from a postdoc who has since gone into finance, and I have no idea whether data/slab.xyz was ever properly optimised. Don't change anything in it yet. Could you just compute the forces on the atoms so I can see how bad things are?" # chatty
  expect: plan
  study: 'report(forces(structure("data/slab.xyz")))'
- say: "I'd like a file I can load into a viewer to see where the unpaired electron lives in NO2." # indirect
  expect: plan
  study: 'report(density_cube(molecule("NO2"), spin_density=True))'
- say: ["Ionization energy of ammonia in eV?", "Let the cation relax, I want the adiabatic value."] # follow-up
  expect: plan
  study: 'report(ionisation_energy(molecule("ammonia"), relax=True), unit="eV")'
- say: "thiophene homo, eV, hgrid .35" # terse
  expect: plan
  study: 'method(hgrid=0.35); report(homo(molecule("thiophene")), unit="eV")'
- say: ["Entropy of SF6 at 400 K", "at 5 atm"] # follow-up
  expect: plan
  study: 'report(entropy(molecule("SF6"), temperature=400, pressure="5 atm"))'
- say: "smiles CC(=O)C#N dipole" # terse
  expect: plan
  study: 'report(dipole(smiles("CC(=O)C#N")))'
- say: "How much energy per unit area does it take to expose a (111) face of gold?" # indirect
  expect: plan
  study: 'report(surface_energy(crystal("Au"), miller=(1, 1, 1)))'
- say: "Thanks for the help last week, the group meeting went well. My supervisor now wants to see pi stacking for herself. Could you put two benzenes face to face at 3.4, 3.7, 4.0 and 4.5 angstrom and give me the binding energy at each separation? Include D3, or she'll only send me back." # chatty
  expect: plan
  study: 'method(dispersion="d3"); report(binding_energy(dimer("benzene", distance=[3.4, 3.7, 4.0, 4.5])))'
- say: "Do the usual for that compound we talked about at lunch." # ask
  expect: ask
- say: "If I pull ethylene completely apart into separate carbon and hydrogen atoms, how much electronic energy do I have to put in?" # indirect
  expect: plan
  study: 'report(atomization_energy(molecule("ethylene")))'
- say: "F2 BDE kcal/mol" # terse
  expect: plan
  study: 'report(atomization_energy(molecule("F2")), unit="kcal/mol")'
- say: "Lattice constant of NaCl with PBE plus D3 dispersion." # ask
  expect: ask
- say: ["Total energy of the structure in water.xyz", "Relax it first, keeping the oxygen where it is."] # follow-up
  expect: plan
  study:
    - 'report(energy(relax(fix_atoms(structure("water.xyz"), element="O"))))'
    - 'report(relax(fix_atoms(structure("water.xyz"), element="O")))'
- say: "I teach the organic course, and every year somebody asks why trifluoroacetic acid is so much stronger than acetic acid and whether it's just the solvent. I'd love to show them it isn't. Could you calculate the gas-phase acidity of both, in kcal/mol? The lecture's on Thursday." # chatty
  expect: plan
  study: 'report(gas_phase_acidity(molecule(["trifluoroacetic acid", "acetic acid"])), unit="kcal/mol")'
- say: "Hope you had a good weekend. We're growing doped films and the furnace people want to know how willingly germanium goes into the lattice. Take a 2x2x2 silicon supercell, swap one Si for a Ge, and tell me the substitution energy in eV. It's only for an internal report." # chatty
  expect: plan
  study: 'report(substitution_energy(supercell(crystal("Si"), (2, 2, 2)), "Ge"), unit="eV")'
- say: ["Polarizability of argon.", "Add neon and krypton.", "Use a bigger box, crmult 8."] # follow-up
  expect: plan
  study: 'method(crmult=8); report(polarizability(molecule(["Ar", "Ne", "Kr"])))'
- say: "What's the melting point of naphthalene?" # ask
  expect: ask
- say: "Say a slow electron drifts into an SH radical and sticks. How many eV have been given off once the bond has readjusted?" # indirect
  expect: plan
  study: 'report(electron_affinity(molecule("SH"), relax=True), unit="eV")'
- say: "imidazole MEP -> .cub for vmd" # terse
  expect: plan
  study: 'report(potential_cube(molecule("imidazole")))'
- say: "One of the bonds in 2-chloroethanol gives way in our pyrolysis tube. Put a number on what it takes to snap that one, would you?" # ask
  expect: ask
- say: ["Reaction energy for ethylene + H2 -> ethane.", "Same thing in B3LYP, and report kJ/mol."] # follow-up
  expect: plan
  study: 'method(functional="B3LYP"); report(reaction_energy(["ethylene", "H2"], ["ethane"]), unit="kJ/mol")'
- say: "LiF xtal EOS, lda, k 4 4 4" # terse
  expect: plan
  study: 'method(functional="LDA", kpoints=(4,4,4)); report(equation_of_state(crystal("LiF")))'
- say: "I'm parametrising a force field and the peroxide torsion is giving me grief, nothing in the library looks right. Would you set the H-O-O-H dihedral of hydrogen peroxide to 0, 60, 90, 120 and 180 degrees and give me the energy at each? Rigid is fine, I'll do the fitting at my end." # chatty
  expect: plan
  study: 'report(energy(set_dihedral(molecule("hydrogen peroxide"), [0, 60, 90, 120, 180])))'
- say: "Is ammonia synthesis from N2 and H2 still thermodynamically downhill at 700 K and 200 bar?" # indirect
  expect: plan
  study:
    - 'report(reaction_gibbs_energy(["N2", "H2"], ["NH3"], temperature=700, pressure="200 bar"))'
    - 'report(reaction_gibbs_energy(["N2", "H2"], ["NH3"], temperature=700, pressure=200))'
- say: "acrolein mayer indicies, per atom pair" # terse
  expect: plan
  study: 'report(bond_orders(molecule("acrolein"), by="atom"))'
- say: "This is probably a silly one, but I'm writing the methods section and realise I never saved the Kohn-Sham eigenvalues for dinitrogen. Could you list them for me again, in eV? I used revPBE throughout the paper, so it had better be that. Thank you!" # chatty
  expect: plan
  study: 'method(functional="revPBE"); report(orbital_energies(molecule("N2")), unit="eV")'
- say: "Relax a nickel (111) slab for me." # ask
  expect: ask
- say: "In my dimer.xyz, how much charge has leaked from one molecule over to the other?" # indirect
  expect: plan
  study:
    - 'report(fragment_charges(structure("my dimer.xyz")))'
    - 'report(fragment_analysis(structure("my dimer.xyz")))'
- say: ["Solvation energy of phenol in water.", "Oops, the experiment was in ethanol."] # follow-up
  expect: plan
  study:
    - 'report(solvation_energy(molecule("phenol"), solvent="ethanol"))'
    - 'method(solvent="ethanol"); report(solvation_energy(molecule("phenol")))'
- say: "Where do the atoms in hydrazine end up if you let them settle?" # indirect
  expect: plan
  study: 'report(relax(molecule("hydrazine")))'
- say: ["Give me the HOMO energy of pyrrole.", "LUMO too, both in eV."] # follow-up
  expect: plan
  study: 'report(homo(molecule("pyrrole")), unit="eV"); report(lumo(molecule("pyrrole")), unit="eV")'
- say: "Our atmospheric group is estimating the warming potential of some refrigerants, and they've asked me for input by the end of the month. To start with, could you compute how intense each infrared mode of difluoromethane is? Just the table of strengths, I don't need a plotted curve." # chatty
  expect: plan
  study: 'report(ir_intensities(molecule("difluoromethane")))'
- say: "Raman activities for CCl4?" # ask
  expect: ask
- say: "O2 triplet vs singlet splitting eV" # terse
  expect: plan
  study:
    - 'report(spin_gap(molecule("O2")), unit="eV")'
    - 'report(spin_gap(molecule("O2"), multiplicities=(3, 1)), unit="eV")'
- say: "Long story short, the cluster was down for three days and I've lost my whole screening run. The bit I need for tomorrow is small, though: out of benzene, pyridine, furan, thiophene and pyrrole, which ones have a HOMO-LUMO gap below 4.7 eV? You'd be saving my life." # chatty
  expect: plan
  study: 'report(within(gap(molecule(["benzene", "pyridine", "furan", "thiophene", "pyrrole"])), below="4.7 eV"))'
- say: "benzen" # terse
  expect: plan
  study: 'report(energy(molecule("benzene")))'
- say: ["Energy of CO2 with the O-C-O angle at 180, 170 and 160 degrees.", "Carry on to 150 and 140 as well."] # follow-up
  expect: plan
  study: 'report(energy(set_angle(molecule("CO2"), [180, 170, 160, 150, 140])))'
- say: "Give me the band structure of a single isolated methane molecule along Gamma-X." # ask
  expect: ask
- say: "What cube edge would bulk sodium choose if left to itself?" # indirect
  expect: plan
  study:
    - 'report(lattice_constant(crystal("Na")))'
    - 'report(relax_cell(crystal("Na")))'
- say: "I want the energy of the neutral ammonia molecule, with a total charge of +2." # ask
  expect: ask
- say: "Acetaldehyde, vinyl alcohol and ethylene oxide all have the same formula. Once each is optimised, what's the pecking order in stability?" # indirect
  expect: plan
  study:
    - 'report(ranked(energy(relax(molecule(["acetaldehyde", "vinyl alcohol", "ethylene oxide"])))))'
    - 'report(energy(relax(molecule(["acetaldehyde", "vinyl alcohol", "ethylene oxide"]))))'
- say: "Hi there, a visitor from the high-pressure lab is coming on Wednesday and I'd like to have something to show her. Could you relax the cell of MgO under 30 GPa of external pressure? I'm curious how close we land to her anvil cell data." # chatty
  expect: plan
  study:
    - 'report(relax_cell(crystal("MgO"), external_pressure="30 GPa"))'
    - 'report(relax_cell(crystal("MgO"), external_pressure=30))'
- say: "ZPE D2O" # terse
  expect: plan
  study: 'report(zero_point_energy(set_isotope(molecule("water"), "D", every=True)))'
- say: ["Surface energy of aluminium (100).", "Do (110) and (111) too so I can compare."] # follow-up
  expect: plan
  study: 'report(surface_energy(crystal("Al"), miller=[(1, 0, 0), (1, 1, 0), (1, 1, 1)]))'
- say: "dGf NO2 500K" # terse
  expect: plan
  study: 'report(formation_gibbs_energy(molecule("NO2"), temperature=500))'
- say: "Dock ibuprofen into COX-2 and rank the poses." # ask
  expect: ask
- say: ["Dipole of urea with PBE0 in water.", "Drop the solvent, I want it in the gas phase."] # follow-up
  expect: plan
  study: 'method(functional="PBE0"); report(dipole(molecule("urea")))'
- say: "How many joules does it take to warm a mole of ethane gas by one kelvin at constant pressure, around 450 K?" # indirect
  expect: plan
  study:
    - 'report(heat_capacity(molecule("ethane"), temperature=450))'
    - 'report(heat_capacity(molecule("ethane"), temperature=450), unit="J/mol/K")'
- say: "I'm trying to reproduce a table from an old catalysis paper before we build on it. They put a hydrogen atom in the fcc hollow of Pd(111), using a 2x2 slab four layers thick with the bottom two frozen, and the functional was RPBE. Could you get the adsorption energy for the same setup? Many thanks." # chatty
  expect: plan
  study: 'method(functional="RPBE"); report(adsorption_energy(surface(crystal("Pd"), (1, 1, 1), (2, 2, 4), fixed_layers=2), "H", site="fcc"))'
- say: ["Optimise methanol and show me the geometry.", "Now take the proton off the oxygen and optimise the anion instead."] # follow-up
  expect: plan
  study:
    - 'report(relax(deprotonate(molecule("methanol"))))'
    - 'report(relax(deprotonate(relax(molecule("methanol")))))'
    - 'report(relax(molecule("methoxide")))'
- say: "My summer student starts next week and I want a little movie to get her interested. Could you run ab initio dynamics on formaldehyde at 500 K, say 400 steps of half a femtosecond each? It doesn't have to be publication quality, it only has to wiggle." # chatty
  expect: plan
  study: 'report(molecular_dynamics(molecule("formaldehyde"), temperature=500, steps=400, timestep=0.5))'
- say: "Would GaP conduct, or is there a forbidden range of energies between its filled and empty bands? How wide?" # indirect
  expect: plan
  study: 'report(band_gap(crystal("GaP")))'
- say: "All I'm missing now is the height of the hump between the two forms, kcal is fine." # ask
  expect: ask
- say: "my dimer.xyz frag purity" # terse
  expect: plan
  study: 'report(fragment_purity(structure("my dimer.xyz")))'
- say: "How much enthalpy is released when a bare H+ latches on to methylamine in the gas phase?" # indirect
  expect: plan
  study: 'report(proton_affinity(molecule("methylamine")))'
- say: "vinyl chloride dipole + gap, one SP" # terse
  expect: plan
  study:
    - 'report(single_point(molecule("vinyl chloride"), properties=("dipole", "gap")))'
    - 'report(dipole(molecule("vinyl chloride"))); report(gap(molecule("vinyl chloride")))'
- say: "I'm writing a section on self-interaction error for a review and want a homely example. The measured first ionisation energy of helium is 24.587 eV. Could you compute it with LDA and subtract the experimental value, so that I can quote the error directly? Thanks, I owe you one." # chatty
  expect: plan
  study:
    - 'method(functional="LDA"); report(ionisation_energy(molecule("He")) - quantity(24.587, "eV"))'
    - 'method(functional="LDA"); report(ionisation_energy(molecule("He")) - quantity(24.587, "eV"), unit="eV")'
- say: ["C-C bond dissociation energy of ethane, electronic only.", "Now the C-H bond instead.", "in kJ/mol please"] # follow-up
  expect: plan
  study: 'report(bond_dissociation_energy(molecule("ethane"), elements="C-H"), unit="kJ/mol")'
- say: "Thermal conductivity of bulk silicon at 300 K, please. It's for a heat sink model." # ask
  expect: ask
- say: "Apologies for the late message, I'm on a train with terrible wifi. For the shock tube paper we need the Gibbs free energy of atomisation of O2 at 3500 K, and my co-author has only just noticed it's missing. Could you run it? Default settings are fine." # chatty
  expect: plan
  study: 'report(atomization_gibbs_energy(molecule("O2"), temperature=3500))'
- say: "Compute the frequencies of C3H6O." # ask
  expect: ask
- say: "If hypochlorous acid is just three balls on springs, what notes does it ring at? Reciprocal centimetres suit me." # indirect
  expect: plan
  study:
    - 'report(frequencies(molecule("hypochlorous acid")), unit="cm-1")'
    - 'report(frequencies(molecule("hypochlorous acid")))'
- say: ["Energy of bulk aluminium with a 4x4x4 k mesh.", "Go through 4x4x4, 6x6x6, 8x8x8 and 10x10x10 and stop when it's converged to 5 meV."] # follow-up
  expect: plan
  study: 'report(converge(energy(crystal("Al"), kpoints=[(4,4,4), (6,6,6), (8,8,8), (10,10,10)]), tolerance="5 meV"))'
- say: "relax H3O+ blyp" # terse
  expect: plan
  study: 'method(functional="BLYP"); report(relax(molecule("H3O+")))'
- say: ["Rotational barrier of ethane in kcal/mol", "Don't relax along the way, a rigid scan is enough."] # follow-up
  expect: plan
  study: 'report(rotation_barrier(molecule("ethane"), relax=False), unit="kcal/mol")'
- say: "Si diamond struct, E at a = 5.35 5.40 5.45 5.50" # terse
  expect: plan
  study:
    - 'report(energy(crystal("Si", a=[5.35, 5.40, 5.45, 5.50])))'
    - 'report(energy(set_lattice_constant(crystal("Si"), [5.35, 5.40, 5.45, 5.50])))'
- say: "Binding energy of the methane dimer at BLYP-D3." # ask
  expect: ask
- say: "A microwave spectroscopist down the corridor has been measuring ethylene glycol and asked me, in passing, which conformers theory favours. I said I'd have an answer by tomorrow, which was rash. Could you rank its five lowest conformers and give their populations?" # chatty
  expect: plan
  study: 'report(conformer_ranking(molecule("ethylene glycol"), count=5))'
- say: "How far apart are the atoms in water.xyz as it stands? No need to run any DFT." # indirect
  expect: plan
  study:
    - 'report(measure(structure("water.xyz"), measures="distances"))'
    - 'report(measure(structure("water.xyz")))'
    - 'report(geometry(structure("water.xyz")))'
- say: "GW quasiparticle gap of ZnS with spin-orbit coupling, please." # ask
  expect: ask
- say: "dS for N2O4 -> 2 NO2, 350 K" # terse
  expect: plan
  study:
    - 'report(reaction_entropy(["N2O4"], ["NO2"], temperature=350))'
    - 'report(reaction_entropy(["N2O4"], ["NO2"], coefficients=[1, 2], temperature=350))'
- say: ["Enthalpy of formation of methanol.", "Ethanol and dimethyl ether as well, all in kJ/mol."] # follow-up
  expect: plan
  study: 'report(formation_enthalpy(molecule(["methanol", "ethanol", "dimethyl ether"])), unit="kJ/mol")'
- say: "On a clean Pd(100) face, how big is the step from the top of the Fermi sea up to the vacuum outside? One surface cell, five layers deep, will do." # indirect
  expect: plan
  study: 'report(work_function(surface(crystal("Pd"), (1, 0, 0), (1, 1, 5))))'
- say: "I'm drawing the energy diagram for our selective hydrogenation paper and the artist needs the levels by noon. The sequence is propyne, then propene, then propane, with H2 making up the difference in hydrogens. Could you give me the energy profile relative to the first, in kJ/mol?" # chatty
  expect: plan
  study: 'report(energy_profile(["propyne", "propene", "propane"], references=["H2"]), unit="kJ/mol")'
- say: ["Mulliken charges for acetonitrile.", "Forget the charges, just give me a cube of the electron density."] # follow-up
  expect: plan
  study: 'report(density_cube(molecule("acetonitrile")))'
- say: "We're setting up a first-year computer lab and I'd like to try the exercise before the students break it. They calculate the energy of HF, the molecule, at bond lengths of 0.85, 0.89, 0.93, 0.97 and 1.01 angstrom and then find the equilibrium distance from the curve. Could you do exactly that and tell me what they should get?" # chatty
  expect: plan
  study: 'report(equilibrium_distance(energy(set_distance(molecule("HF"), [0.85, 0.89, 0.93, 0.97, 1.01]))))'
- say: "Use Hartree-Fock only, no DFT of any kind, with the PBE functional, to get the energy of LiH." # ask
  expect: ask
- say: "How big a hill does NF3 have to climb to turn itself inside out?" # indirect
  expect: plan
  study: 'report(inversion_barrier(molecule("NF3")))'
- say: "1st IEs, frozen geom: PH3 / HCl / OCS (ev)" # terse
  expect: plan
  study: 'report(ionisation_energy(molecule(["PH3", "HCl", "OCS"])), unit="eV")'
- say: "How firmly do two ammonia molecules hold on to each other?" # indirect
  expect: plan
  study:
    - 'report(binding_energy(molecule("ammonia dimer")))'
- say: "E of this: H 0 0 0 / H 0 0 0.80 (angstrom)" # terse
  expect: plan
  study: 'report(energy(coordinates("H 0 0 0\nH 0 0 0.80")))'
- say: "I have two solvents in mind and can't decide. Which is better?" # ask
  expect: ask
- say: "Quick favour, if you have a moment. I'm checking a thermochemistry script that I wrote years ago and no longer trust. Could you give me the absolute entropy of gaseous chloroform at 350 K and 1 atm? If it agrees with mine I can finally go home." # chatty
  expect: plan
  study: 'report(entropy(molecule("chloroform"), temperature=350, pressure="1 atm"))'
- say: ["Vacancy formation energy in copper, 2x2x2 supercell.", "Same for silver."] # follow-up
  expect: plan
  study:
    - 'report(vacancy_energy(supercell(crystal("Ag"), (2, 2, 2))))'
    - 'report(vacancy_energy(supercell(crystal(["Cu", "Ag"]), (2, 2, 2))))'
- say: "I've been reading about the fragment tools in BigDFT and would like to try them on something I understand before I go near the protein. Using my dimer.xyz, could you show how the first fragment interacts with the other fragments? I know it isn't a true binding energy, I just want a feel for the output." # chatty
  expect: plan
  study: 'report(fragment_interactions(structure("my dimer.xyz"), target=1))'
- say: ["IR spectrum of acetone", "The peaks are too sharp, broaden them to 30 cm-1.", "And switch to BLYP."] # follow-up
  expect: plan
  study: 'method(functional="BLYP"); report(ir_spectrum(molecule("acetone"), line_width=30))'
- say: "G(propene) 600 K 10 bar" # terse
  expect: plan
  study:
    - 'report(gibbs_energy(molecule("propene"), temperature=600, pressure="10 bar"))'
    - 'report(gibbs_energy(molecule("propene"), temperature=600, pressure=10))'
- say: "Which atoms in methyl formate are electron-rich and which are electron-poor? A number per atom, please." # indirect
  expect: plan
  study: 'report(atomic_charges(molecule("methyl formate")))'
- say: "EPR g-tensor and hyperfine couplings of the methyl radical." # ask
  expect: ask
- say: "atomisation enthalpy SiH4 kJ/mol" # terse
  expect: plan
  study: 'report(atomization_enthalpy(molecule("SiH4")), unit="kJ/mol")'
- say: "Show me how the electron energies in aluminium vary with k as you walk through the Brillouin zone." # indirect
  expect: plan
  study: 'report(band_structure(crystal("Al")))'
- say: ["Dipole moment of ozone.", "Could you do that with M06-2X?"] # ask
  expect: ask
- say: ["Tile the cubic aluminium cell 2x2x1 and get me its total energy.", "Good, that's my reference. Now the same box with one site left empty, just the raw total again."] # follow-up
  expect: plan
  study: 'report(energy(vacancy(supercell(crystal("Al"), (2, 2, 1)))))'
- say: "We think we've spotted protonated formaldehyde in our ion trap, which has everyone rather excited. Before we say so in public I'd like to know what it looks like. Could you add a proton to the oxygen of formaldehyde and optimise the resulting cation? PBE0, if it's not too slow." # chatty
  expect: plan
  study:
    - 'method(functional="PBE0"); report(relax(protonate(molecule("formaldehyde"), element="O")))'
    - 'method(functional="PBE0"); report(relax(protonate(molecule("formaldehyde"))))'
- say: "Dope some silicon and see what it costs in energy." # ask
  expect: ask
- say: "Dear LARA, I'm an experimentalist and my theory colleague is on parental leave, so I'm fending for myself. We need to know whether aluminium arsenide has a direct or an indirect band gap, and how large it is. She left a note saying to use LDA and a 6x6x6 k-grid. Kind regards." # chatty
  expect: plan
  study: 'method(functional="LDA", kpoints=(6,6,6)); report(band_gap(crystal("AlAs")))'
- say: ["Proton affinity of water, ammonia and phosphine.", "Leave out phosphine, and use PBE0."] # follow-up
  expect: plan
  study: 'method(functional="PBE0"); report(proton_affinity(molecule(["water", "ammonia"])))'
- say: "How uphill in free energy is it for H2S to give up a proton with no solvent around?" # indirect
  expect: plan
  study: 'report(gas_phase_acidity(molecule("H2S")))'
- say: "ethene w/ a Cl in place of one H, then minimise" # terse
  expect: plan
  study:
    - 'report(relax(substitute(molecule("ethene"), "Cl", element="H")))'
    - 'report(relax(molecule("vinyl chloride")))'
- say: ["Optimise data/slab.xyz.", "Keep all the magnesium atoms frozen while you do."] # follow-up
  expect: plan
  study: 'report(relax(fix_atoms(structure("data/slab.xyz"), element="Mg")))'
- say: "What's the reaction energy for methane going to ammonia, nothing else on either side?" # ask
  expect: ask
- say: "Starting from graphite and hydrogen gas, how much heat goes in or out in making a mole of acetylene?" # indirect
  expect: plan
  study: 'report(formation_enthalpy(molecule("acetylene")))'
- say: "I'm tidying up the supporting information and one entry is blank, naturally the one the editor asked about. It's the total energy of what's left when you pluck one hydrogen atom off silane, with the rest left exactly where it was. Could you fill it in, in hartree? Thanks a million." # chatty
  expect: plan
  study: 'report(energy(remove_atom(molecule("silane"), element="H")), unit="Ha")'
- say: "H of CH3OH gas at 300/400/500 K, enthalpy only" # terse
  expect: plan
  study: 'report(enthalpy(molecule("methanol"), temperature=[300, 400, 500]))'
- say: "Of methane, ammonia, water and hydrogen sulfide, which one gives up an electron most easily?" # indirect
  expect: plan
  study:
    - 'report(lowest(ionisation_energy(molecule(["methane", "ammonia", "water", "H2S"]))))'
    - 'report(ranked(ionisation_energy(molecule(["methane", "ammonia", "water", "H2S"]))))'
    - 'report(ionisation_energy(molecule(["methane", "ammonia", "water", "H2S"])))'
- say: "We're shortlisting polar additives for a battery electrolyte and my manager wants exactly two names on the slide. The candidates are acetonitrile, acetone, dimethyl carbonate, nitromethane and THF. Could you compute their dipole moments and give me the top two? The meeting is at four." # chatty
  expect: plan
  study: 'report(best(dipole(molecule(["acetonitrile", "acetone", "dimethyl carbonate", "nitromethane", "THF"])), count=2, descending=True))'
- say: "MD of ethanol at minus 50 kelvin for 100 fs." # ask
  expect: ask
- say: "H2O+ doublet opt" # terse
  expect: plan
  study:
    - 'report(relax(molecule("water", charge=1, multiplicity=2)))'
    - 'report(relax(set_state(molecule("water"), charge=1, multiplicity=2)))'
    - 'report(relax(molecule("H2O+")))'
- say: ["Energy of germanium at lattice constants 5.5, 5.6, 5.7, 5.8 and 5.9 angstrom.", "Fit those to Birch-Murnaghan for me."] # follow-up
  expect: plan
  study:
    - 'report(birch_murnaghan(energy(crystal("Ge", a=[5.5, 5.6, 5.7, 5.8, 5.9]))))'
    - 'report(equation_of_state(crystal("Ge"), lattice_constants=[5.5, 5.6, 5.7, 5.8, 5.9]))'
